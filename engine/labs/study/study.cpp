#include "engine/labs/study/study.h"

#include "engine/labs/rsa/key.h"
#include "engine/power/arithmetic/kernels.h"
#include "engine/power/core/named.h"

namespace expound {

const Study& methodsStudy();
const Study& windowStudy();
const Study& encryptStudy();
const Study& sizesStudy();
const Study& backendsStudy();
const Study& fixedBaseStudy();
const Study& rsaStudy();
const Study& keygenStudy();

namespace {

using KeyMaker = std::function<RsaKey(int bits, const Progress&)>;

Text describeBackend(const Backend& backend, const std::vector<Workload>& workloads)
{
    std::vector<Text> chosen;
    std::set<const Backend*> seen;
    for (const Workload& work : workloads) {
        if (const Backend& kernel = tunedBackendFor(work.modulus);
            &backend == &backends().back() && seen.insert(&kernel).second) {
            chosen.push_back(kernel.name);
        }
    }
    return chosen.empty() ? Text(backend.id) : formula("%1 (%2)", backend.id, joined(chosen, ", "));
}

Lineup lineUp(const Study& study, StudySettings settings, const KeyMaker& makeKey, const Progress& progress)
{
    settings.backend = settings.backend != nullptr ? settings.backend : &findBackend(study.usualBackend);
    if (!settings.methods.empty() && !study.takesMethods) {
        throw InputError(
            phrase("The study %1 has its own methods; leave them out, or run the study methods.", study.id),
            Culprit::Method);
    }
    if (settings.exponent && !study.takesExponent) {
        throw InputError(phrase("The study %1 uses its keys' own exponents; leave yours out.", study.id),
                         Culprit::Exponent);
    }
    if (settings.exponent && *settings.exponent < 2) {
        throw InputError(phrase("An exponent below 2 takes no operation to time; use a larger one."),
                         Culprit::Exponent);
    }
    const std::vector<int>& asked = settings.sizes.empty() ? study.usualSizes : settings.sizes;
    const std::set<int> sizes(asked.begin(), asked.end());

    std::vector<Workload> workloads;
    Lineup lineup;
    for (const int bits : sizes) {
        const double share = 1.0 / static_cast<double>(sizes.size());
        const double done = share * static_cast<double>(workloads.size());
        const RsaKey key = makeKey(bits, progress.part(done, done + share));
        workloads.push_back({
            .base = Random(settings.seed + 1).below(key.n),
            .exponent = settings.exponent.value_or(study.exponent == Exponent::Private ? key.d : key.e),
            .modulus = key.n,
            .role = settings.exponent ? std::nullopt : std::optional(study.exponent),
        });
        lineup.open(workloads.back(), progress.stop);
        study.enter(lineup, workloads.back(), settings);
    }
    lineup.report.study = &study;
    lineup.report.machine = thisMachine();
    lineup.report.seed = settings.seed;
    lineup.report.backend = settings.backend->id;
    lineup.report.backendDetail = describeBackend(*settings.backend, workloads);
    return lineup;
}

Report withStandings(Report report, const Standings& standings)
{
    report.rounds = standings.rounds;
    report.isNoisy = standings.isNoisy();
    for (std::size_t i = 0; i < report.rows.size(); ++i) {
        ReportRow& row = report.rows[i];
        row.timing = standings.timings[i];
        const double share = 1.0 / (row.repetitions ? Lineup::sampledMultiplications : row.jobsInRun);
        row.timing->time = row.timing->time.times(share);
        row.timing->ratio = row.timing->ratio.times(share);
    }
    return report;
}

} // namespace

const std::vector<const Study*>& studies()
{
    static const std::vector<const Study*> all{&methodsStudy(), &windowStudy(),   &encryptStudy(),
                                               &sizesStudy(),   &backendsStudy(), &fixedBaseStudy(),
                                               &rsaStudy(),     &keygenStudy()};
    return all;
}

const Study& findStudy(std::string_view id)
{
    return *findNamed(studies(), &Study::id, id, phrase("study"));
}

Report previewStudy(const Study& study, const StudySettings& settings, const Progress& progress)
{
    const auto standIn = [&settings](int bits, const Progress&) {
        Random random(settings.seed);
        return RsaKey{
            .n = random.exactBits(bits) | 1, .e = usualPublicExponent, .d = random.exactBits(bits) | 1};
    };
    return lineUp(study, settings, standIn, progress).report;
}

Report runStudy(const Study& study, const StudySettings& settings, const Progress& progress,
                const std::function<void(const Report&)>& listener, const Clock& clock)
{
    const auto makeKey = [&settings](int bits, const Progress& part) {
        return predictableKey({bits}, settings.seed, part);
    };
    constexpr double shareForKeys = 0.1;
    const Lineup lineup = lineUp(study, settings, makeKey, progress.part(0, shareForKeys));
    const auto relay = [&](const Standings& standings) {
        if (listener) {
            listener(withStandings(lineup.report, standings));
        }
    };
    return withStandings(lineup.report, race(lineup.runners(), settings.seconds.value_or(study.usualSeconds),
                                             clock, progress.part(shareForKeys, 1), relay));
}

} // namespace expound
