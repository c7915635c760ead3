#include "engine/labs/leakage/explanation.h"

#include "engine/labs/analysis/sequence_rules.h"
#include "engine/power/core/quantity.h"

namespace expound {

namespace {

Text whySimplePower(const Experiment& experiment, const Outcome& outcome)
{
    const auto known = std::ranges::count_if(outcome.recovered, [](char bit) { return bit != unknownBit; });
    if (!outcome.fitsAnExponent || known != outcome.correctBits()) {
        return phrase("The noise blurs the bursts, so the sequence was misread. A better probe, or the mean "
                      "of several traces, would read it.");
    }
    const Defences& on = experiment.defences;
    const Text defence = !outcome.decrypts ? Text()
                         : on.exponentBlinding
                             ? phrase("The blinded exponent differs from d, and still decrypts.")
                         : on.randomDelay ? phrase("Delays move the bursts, but do not change their lengths.")
                         : on != Defences() ? phrase("The defence changes values or times, not the sequence.")
                                            : Text();
    return joined(
        {sequenceRuleOf(outcome.method.method())->lesson, defence,
         outcome.isExhaustive ? Text() : phrase("More bits may be determined than this analysis finds.")},
        " ");
}

Text whyGuessingSucceeds(const Experiment& experiment, const MethodSpec& method)
{
    const Defences& on = experiment.defences;
    const bool isRegular =
        operationLetters(method.plan(1 << 13)) == operationLetters(method.plan((1 << 14) - 1));
    const Text regularity =
        isRegular ? phrase("A regular sequence does not help, since the values leak.") : Text();
    if (experiment.analysis == Analysis::Timing) {
        return joined(
            {phrase("The right guess predicts in which runs the next squaring subtracts, and those "
                    "runs are slower."),
             on.randomDelay ? phrase("Delays only add noise, which enough runs average away.") : regularity},
            " ");
    }
    return joined(
        {phrase(
             "The right guess predicts the next squaring's result, whose Hamming weights show in the power."),
         on.randomDelay && experiment.alignment == TraceAlignment::Realigned
             ? phrase("Realigning the traces undid the delays.")
         : on.constantTime ? phrase("Constant time does not hide values.")
                           : regularity},
        " ");
}

Text whyGuessingFails(const Experiment& experiment)
{
    const Defences& on = experiment.defences;
    if (on.baseBlinding) {
        return phrase("The device works on a base that the observer does not know, so no guess can predict "
                      "its values.");
    }
    if (on.exponentBlinding) {
        return phrase("Each run has another exponent, so the runs cannot be pooled.");
    }
    if (experiment.analysis == Analysis::Timing) {
        return on.constantTime
                   ? phrase("Every operation subtracts, so the time does not depend on the values.")
                   : phrase("The noise outweighs one subtraction. More runs would average it away.");
    }
    return on.randomDelay && experiment.alignment == TraceAlignment::AsRecorded
               ? phrase("Delays put the same operation at different samples in each trace. Realign the "
                        "traces, and try again.")
               : phrase("The noise outweighs the signal. More traces would average it away.");
}

} // namespace

Text headlineOf(const Experiment& experiment, const Outcome& outcome)
{
    if (experiment.analysis == Analysis::TTest) {
        return formula("max |t| = %1", fixed(outcome.tTest.maxT(), 1));
    }
    const bool isGuesswork = experiment.analysis != Analysis::SimplePower && !outcome.decrypts;
    return isGuesswork ? phrase("No key found")
                       : phrase("%1 of %2 bits", outcome.correctBits(), outcome.secret.size());
}

Text resultOf(const Experiment& experiment, const Outcome& outcome)
{
    Text result;
    if (experiment.analysis == Analysis::TTest) {
        result = plural(outcome.tTest.confirmedSamples(), "%1 sample passes 4.5 in both sets of traces.",
                        "%1 samples pass 4.5 in both sets of traces.");
    } else if (outcome.decrypts) {
        result = phrase("The recovered exponent decrypts.");
    } else if (experiment.analysis == Analysis::SimplePower) {
        result = phrase("That is %1 of the exponent, and does not decrypt.",
                        percent(outcome.correctBits() / static_cast<double>(outcome.secret.size())));
    } else {
        result = phrase("The right prefix has %1; %2 of %3 agree in all, and chance gives about half.",
                        plural(outcome.rightPrefix(), "%1 bit", "%1 bits"), outcome.correctBits(),
                        outcome.secret.size());
    }
    return joined({result, experiment.defences != Defences()
                               ? phrase("The defences cost %1 more time.", percent(outcome.timeCost - 1, 0))
                               : Text()},
                  " ");
}

Text explanationOf(const Experiment& experiment, const Outcome& outcome)
{
    if (experiment.analysis == Analysis::SimplePower) {
        return whySimplePower(experiment, outcome);
    }
    if (experiment.analysis == Analysis::TTest) {
        return outcome.tTest.confirmedSamples() > 0
                   ? phrase("Power differs between a fixed base and random ones, so the values leak. The "
                            "test finds no key.")
                   : phrase("These traces show no difference between a fixed base and random ones. That does "
                            "not mean that the device is safe.");
    }
    return outcome.decrypts
               ? whyGuessingSucceeds(experiment, outcome.method)
               : joined({whyGuessingFails(experiment),
                         phrase("That stops this analysis; it does not make the device secure.")},
                        " ");
}

Text modelSummary()
{
    return phrase("A toy device on %1-bit words. Power: each result word's Hamming weight, half as many "
                  "samples more for an M, then %2 idle. "
                  "Time: S %3, M %4, a final subtraction %5 ticks.",
                  wordBits, idleSamples, ticks::squaring, ticks::multiplication, ticks::subtraction);
}

} // namespace expound
