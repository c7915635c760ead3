#include "engine/labs/leakage/experiment.h"

#include "engine/labs/analysis/simple_power.h"
#include "engine/labs/analysis/timing.h"
#include "engine/power/core/input_error.h"
#include "engine/power/core/quantity.h"
#include "engine/power/plan/counts.h"

#include <numeric>

namespace expound {

namespace {

constexpr double mostBytes = 300e6;
constexpr double mostWork = 1e11;

void readOneTrace(Device& device, const ToyKey& key, Random& random, Outcome& outcome)
{
    outcome.trace = std::make_shared<Measurement>(device.decrypt(random.below(key.n), Probe::Power));
    outcome.plan = device.lastPlan();
    outcome.secret = binaryDigits(outcome.plan.exponents.front());

    PublicValues known = device.publicValues();
    known.bits = known.defences.exponentBlinding ? bitLength(key.n) + blindingBits : known.bits;
    const SequenceReading reading = readSequence(outcome.trace->samples, known);
    outcome.recovered = reading.known.value_or(KnownBits(known.bits, unknownBit));
    outcome.fitsAnExponent = reading.known.has_value();
    outcome.isExhaustive = reading.isExhaustive;
}

std::vector<float> fixedAgainstRandom(Device& device, const Integer& fixedBase, int traces, Random& random,
                                      const Progress& progress)
{
    TraceGroup fixed;
    TraceGroup varied;
    for (int i = 0; i < traces; ++i) {
        progress.report(static_cast<double>(i) / traces);
        fixed.add(device.decrypt(fixedBase, Probe::Power).samples);
        varied.add(device.decrypt(random.below(device.publicValues().n), Probe::Power).samples);
    }
    return welchT(fixed, varied);
}

/// Success is that the exponent decrypts, since a blinded one differs from d. Any d is odd.
bool isWorkingKey(KnownBits recovered, const PublicValues& device)
{
    const std::size_t firstUnknown = recovered.find(unknownBit);
    if (device.method.method().id == "binary-rl" && firstUnknown != KnownBits::npos) {
        // What is unknown there is the place of the lowest 1.
        std::fill(recovered.begin() + static_cast<std::ptrdiff_t>(firstUnknown), recovered.end(), '0');
        recovered.back() = '1';
    }
    Integer d;
    return mpz_set_str(raw(d), recovered.c_str(), 2) == 0 && device.decrypts(d);
}

} // namespace

const std::vector<AnalysisInfo>& analyses()
{
    static const std::vector<AnalysisInfo> all{
        {Analysis::SimplePower, "spa", phrase("Simple power"), 128, 1, Noise().power},
        {Analysis::Timing, "timing", phrase("Timing"), 64, 20'000, Noise().time},
        {Analysis::Correlation, "cpa", phrase("Correlation"), 128, 200, Noise().power},
        {Analysis::TTest, "ttest", phrase("t-test"), 128, 200, Noise().power},
    };
    return all;
}

const std::vector<DefenceInfo>& defences()
{
    static const std::vector<DefenceInfo> all{
        {"random-delay", phrase("Random delay"), &Defences::randomDelay},
        {"constant-time", phrase("Constant time"), &Defences::constantTime},
        {"base-blinding", phrase("Base blinding"), &Defences::baseBlinding},
        {"exponent-blinding", phrase("Exponent blinding"), &Defences::exponentBlinding},
    };
    return all;
}

double Experiment::checkedWork() const
{
    const MethodSpec tuned = method.tunedFor(bits);
    const bool guesses = analysis == Analysis::Timing || analysis == Analysis::Correlation;
    const int guessesPerDigit = guesses ? 1 << requireFixedDigits(tuned) : 0;
    if (analysis == Analysis::SimplePower) {
        requireScanningMethod(tuned);
    }
    if (analysis == Analysis::SimplePower ? traces != 1 : traces < 2) {
        throw InputError(analysis == Analysis::SimplePower
                             ? phrase("Simple power analysis reads one trace; leave their number out.")
                             : phrase("This analysis compares runs, so it needs 2 traces or more."));
    }

    const int words = wordsForSecret(bits);
    const Plan longest = tuned.plan(
        secret.value_or(powerOfTwo(defences.exponentBlinding ? words * wordBits + blindingBits : bits) - 1));
    const auto steps = static_cast<double>(longest.operations.size());
    const double samples = steps * (realignedPitch(words) + mostDelaySamples);
    const double numbersPerRun = guesses ? static_cast<double>(longest.registers.size() + 2) : 0;
    constexpr double bookkeepingPerRun = 150;
    const double bytesPerRun = guesses ? bookkeepingPerRun + sizeof(Word) * numbersPerRun * words +
                                             (analysis == Analysis::Correlation ? sizeof(float) * samples : 0)
                                       : 0;
    if (traces * bytesPerRun > mostBytes) {
        throw InputError(phrase(
            "These traces would need %1 MB, and the limit is %2 MB; use at most %3 traces, or a shorter key.",
            fixed(traces * bytesPerRun / 1e6, 0), fixed(mostBytes / 1e6, 0),
            fixed(std::floor(mostBytes / bytesPerRun), 0)));
    }
    constexpr double overheadPerStep = 8;
    const double passes = analysis == Analysis::TTest ? 4 : 2 + 1.5 * guessesPerDigit;
    const double work = traces * passes * steps * (words * (words + 2) + overheadPerStep);
    if (work > mostWork) {
        throw InputError(phrase("This would take about %1 word products, and the limit is 10^{11}; use fewer "
                                "traces, a shorter key or a smaller m.",
                                roughCount(Integer(work))));
    }
    return work;
}

ToyKey Experiment::makeKey(const Progress& progress) const
{
    Random random(seed);
    return secret ? makeToyKeyWith(*secret, random) : makeToyKey(bits, random, progress);
}

Device Experiment::makeDevice(const ToyKey& key) const
{
    return {key, method, defences,
            analysis == Analysis::Timing ? Noise{.time = noise} : Noise{.power = noise}, ~seed};
}

int Outcome::correctBits() const
{
    return std::transform_reduce(secret.begin(), secret.end(), recovered.begin(), 0, std::plus(),
                                 std::equal_to());
}

int Outcome::rightPrefix() const
{
    return static_cast<int>(std::ranges::mismatch(secret, recovered).in1 - secret.begin());
}

double timeCost(const Experiment& experiment, const Experiment& reference, const ToyKey& key)
{
    const int runs = std::clamp(20'000 / experiment.bits / wordsForSecret(experiment.bits), 1, 50);
    const auto totalTime = [&](const Experiment& timed) {
        const std::vector<double> times =
            Device(key, timed.method, timed.defences, {0, 0}, timed.seed).observe(runs, Probe::Clock).times;
        return std::reduce(times.begin(), times.end());
    };
    return totalTime(experiment) / totalTime(reference);
}

Outcome runExperiment(const Experiment& experiment, const Progress& progress)
{
    experiment.checkedWork();
    const ToyKey key = experiment.makeKey(progress.part(0, 0.1));
    Device device = experiment.makeDevice(key);
    const PublicValues& known = device.publicValues();
    Outcome outcome{.method = known.method, .secret = binaryDigits(key.d)};
    if (experiment.defences != Defences()) {
        Experiment undefended = experiment;
        undefended.defences = {};
        outcome.timeCost = timeCost(experiment, undefended, key);
    }

    Random random(experiment.seed + 1);
    const Progress observing = progress.part(0.1, 0.4);
    const Progress analysing = progress.part(0.4, 1);
    switch (experiment.analysis) {
    case Analysis::SimplePower: readOneTrace(device, key, random, outcome); break;
    case Analysis::Timing: {
        Observations observed = device.observe(experiment.traces, Probe::Clock, observing);
        outcome.recovery = analyseTimes(observed, known, analysing);
        outcome.times = std::move(observed.times);
        break;
    }
    case Analysis::Correlation: {
        CorrelationFindings findings =
            correlate(device.observe(experiment.traces, Probe::Power, observing), known, experiment.alignment,
                      experiment.shownDigit, analysing);
        outcome.recovery = std::move(findings.recovery);
        outcome.curves = std::move(findings.curves);
        break;
    }
    case Analysis::TTest: {
        const Integer fixedBase = random.below(key.n);
        outcome.tTest.first = fixedAgainstRandom(device, fixedBase, experiment.traces, random, observing);
        outcome.tTest.second = fixedAgainstRandom(device, fixedBase, experiment.traces, random, analysing);
        outcome.secret.clear();
        return outcome;
    }
    }
    if (experiment.analysis != Analysis::SimplePower) {
        outcome.recovered = binaryDigits(outcome.recovery.exponent);
    }
    outcome.decrypts = isWorkingKey(outcome.recovered, known);
    return outcome;
}

} // namespace expound
