#include "engine/teaching/practice/prediction.h"

#include "engine/power/execution/narration.h"
#include "engine/teaching/practice/upcoming.h"

namespace expound {

namespace {

Text valueQuestion(const Upcoming& next)
{
    return next.trace.hasValues()
               ? phrase("Which value does the next step write to %1?", textIn(next.made().name))
               : phrase("Which power of g does the next step write to %1? Give its exponent.",
                        textIn(next.made().name));
}

Text cutQuestion(const Partition& partition)
{
    if (partition.notation != Notation::Bits) {
        return partition.cutFrom == Direction::FromTop ? phrase("What is the next digit from the left?")
                                                       : phrase("What is the next digit from the right?");
    }
    return partition.cutFrom == Direction::FromTop
               ? phrase("What is the next window, or run of zeros, from the left?")
               : phrase("What is the next window, or run of zeros, from the right?");
}

Text operationQuestion(const Trace& trace)
{
    return trace.tally().all().inversions > 0
               ? phrase("What comes next: a squaring, a multiplication or an inversion?")
               : phrase("What comes next: a squaring or a multiplication?");
}

Text operationHint(const Upcoming& next)
{
    if (next.step.phase != Event::Phase::Main) {
        return phrase("The next entry is %1. Which powers that you have will make it?", powerOf(next.made()));
    }
    return !next.step.window
               ? phrase("The next power is %1. Is that twice an exponent that you have?",
                        powerOf(next.made()))
               : phrase("The part of e being worked on is %1. Squaring a power doubles its exponent, and "
                        "multiplying powers adds their exponents.",
                        next.step.window->label);
}

Text cutHint(const Trace& trace)
{
    const Line* rule = *std::ranges::find(trace.plan().pseudocode, nullptr, &Line::why);
    const Partition& partition = trace.plan().partition;
    return partition.radix == 2
               ? phrase("The rule is “%1”, and the width is %2.", rule->code, partition.width)
               : phrase("Divide what is left of e by %1, and take the remainder.", partition.radix);
}

/// What the wrong operation would do to the run.
Text consequenceOf(Action answer, const Upcoming& next)
{
    const Partition& partition = next.trace.plan().partition;
    if (next.step.kind == Event::Kind::Invert) {
        return phrase("A negative power needs an inverse first.");
    }
    if (answer == Action::Invert) {
        return phrase("Nothing needs to be inverted here.");
    }
    if (next.step.phase != Event::Phase::Main) {
        return answer == Action::Square ? phrase("The next entry is not made by doubling.")
                                        : phrase("A power times itself counts as a squaring.");
    }
    if (answer == Action::Square) {
        return phrase("A squaring now would skip a multiplication that is still due.");
    }
    const bool followsZero = next.previous != nullptr && next.previous->window &&
                             next.previous->kind == Event::Kind::Square &&
                             partition.scanFrom == Direction::FromTop && next.previous->window->value == 0;
    return followsZero ? phrase("A zero is never multiplied in.") : phrase("No multiplication is due yet.");
}

} // namespace

const std::vector<PredictionInfo>& predictions()
{
    static const std::vector<PredictionInfo> all{
        {PredictionKind::Operation, "operation", phrase("The next operation")},
        {PredictionKind::Value, "value", phrase("The next value")},
        {PredictionKind::Cut, "cut", phrase("The next cut")},
    };
    return all;
}

bool hasQuestion(PredictionKind prediction, const Stepper& stepper)
{
    if (prediction == PredictionKind::Cut) {
        return stepper.position() < -1;
    }
    // A product's power is no single number.
    const bool canBeTyped = stepper.trace().hasValues() || !stepper.trace().isProduct();
    return stepper.position() >= 0 && stepper.position() < stepper.last() &&
           (prediction == PredictionKind::Operation || canBeTyped);
}

Text questionAt(PredictionKind prediction, const Stepper& stepper)
{
    return prediction == PredictionKind::Cut     ? cutQuestion(stepper.trace().plan().partition)
           : prediction == PredictionKind::Value ? valueQuestion(Upcoming(stepper))
                                                 : operationQuestion(stepper.trace());
}

Text hintAt(PredictionKind prediction, const Stepper& stepper)
{
    if (prediction == PredictionKind::Cut) {
        return cutHint(stepper.trace());
    }
    const Upcoming next(stepper);
    if (prediction == PredictionKind::Operation) {
        return operationHint(next);
    }
    return next.trace.hasValues() ? phrase("The step is %1.", equationInExponents(next.step))
                                  : phrase("The step is “%1”.", textIn(next.step.code));
}

Marking markOperation(const Stepper& stepper, Action answer)
{
    const Upcoming next(stepper);
    if (answer == actionOf(next.step)) {
        return {true};
    }
    return {false, joined({consequenceOf(answer, next), next.rule(), next.reason()}, " ")};
}

} // namespace expound
