#include "engine/labs/leakage/experiment.h"

#include "engine/power/core/input_error.h"
#include "engine/power/core/quantity.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace expound {

namespace {

constexpr double mostBytes = 300e6;
constexpr double mostWork = 1e11;

void requireTraces(const Analysis& analysis, int traces)
{
    if (analysis.evidence == Evidence::OneTrace && traces != 1) {
        throw InputError(phrase("%1 analysis reads one trace; leave their number out.", analysis.name));
    }
    if (analysis.evidence == Evidence::ManyRuns && traces < 2) {
        throw InputError(phrase("This analysis compares runs, so it needs 2 traces or more."));
    }
}

} // namespace

const std::vector<DefenceInfo>& defences()
{
    static const std::vector<DefenceInfo> all{
        {"random-delay", phrase("Random delay"), &Defences::randomDelay,
         phrase("The device waits a random time after each operation, so that traces no longer line up.")},
        {"constant-time", phrase("Constant time"), &Defences::constantTime,
         phrase("The device always does Montgomery's final subtraction, needed or not, so that an "
                "operation's time does not depend on its numbers.")},
        {"base-blinding", phrase("Base blinding"), &Defences::baseBlinding,
         phrase("The device multiplies the base by a secret random number, and takes its effect out at the "
                "end. The attacker no longer knows the numbers inside.")},
        {"exponent-blinding", phrase("Exponent blinding"), &Defences::exponentBlinding,
         phrase("The device adds a random multiple of φ to the key d. The result is the same, but each run "
                "has other bits.")},
    };
    return all;
}

double Experiment::checkedWork() const
{
    const MethodSpec tuned = method.tunedFor(bits);
    if (analysis->requireMethod != nullptr) {
        analysis->requireMethod(tuned);
    }
    requireTraces(*analysis, traces);

    const int words = wordsForSecret(bits);
    const Plan longest = tuned.plan(
        secret.value_or(powerOfTwo(defences.exponentBlinding ? words * wordBits + blindingBits : bits) - 1));
    const auto steps = static_cast<double>(longest.operations.size());
    const Effort effort =
        analysis->effort(tuned, {.words = words,
                                 .registers = static_cast<double>(longest.registers.size()),
                                 .samples = steps * (realignedPitch(words) + mostDelaySamples)});
    if (traces * effort.bytes > mostBytes) {
        throw InputError(phrase("These traces would need %1 MB, and the limit is %2 MB. Lower their number "
                                "to %3, or take a shorter key.",
                                fixed(traces * effort.bytes / 1e6, 0), fixed(mostBytes / 1e6, 0),
                                fixed(std::floor(mostBytes / effort.bytes), 0)));
    }
    constexpr double overheadPerStep = 8;
    const double work = traces * effort.passes * steps * (words * (words + 2) + overheadPerStep);
    if (work > mostWork) {
        throw InputError(
            phrase("This is too much to simulate: the work is about %1, in products of 32-bit words, and the "
                   "limit is 10^{11}. Use fewer traces, a shorter key or a smaller m.",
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
            analysis->probe == Probe::Clock ? Noise{.time = noise} : Noise{.power = noise}, ~seed};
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

} // namespace expound
