#include "engine/power/core/number_parser.h"
#include "engine/teaching/practice/prediction.h"
#include "engine/teaching/practice/upcoming.h"

namespace expound {

namespace {

/// What a common mistake gives.
struct Slip {
    Integer gives;
    Text explanation;
};

std::vector<Slip> slipsInValues(const Upcoming& next)
{
    const Trace& trace = next.trace;
    const Integer a = trace.valueOf(next.left());
    const Integer b = trace.valueOf(next.right());
    const Integer g = trace.valueOf(baseValue);
    if (next.operation.action == Action::Invert) {
        return {{-a, phrase("That is the negative of %1. Its inverse is the number that it multiplies to 1.",
                            a)}};
    }
    const Slip exponent{trace.exponentOf(next.index),
                        phrase("That is the exponent. The value is g to that power, modulo n.")};
    if (next.operation.action == Action::Square) {
        return {{a * g, phrase("You multiplied by g, but a squaring is due.")},
                {2 * a, phrase("You doubled the value. A squaring doubles the exponent, and multiplies the "
                               "value by itself.")},
                exponent};
    }
    return {{a * a, phrase("You squared, but a multiplication is due.")},
            {b * b, phrase("You squared, but a multiplication is due.")},
            {a * g, phrase("You multiplied by g, but this step multiplies by %1 = %2.",
                           powerOf(trace, next.right()), b)},
            {a + b, phrase("You added the values. Their exponents add, and the values are multiplied.")},
            exponent};
}

std::vector<Slip> slipsInExponents(const Upcoming& next)
{
    const Integer a = next.trace.exponentOf(next.left());
    const Integer b = next.trace.exponentOf(next.right());
    if (next.operation.action == Action::Invert) {
        return {};
    }
    if (next.operation.action == Action::Square) {
        return {{a + 1, phrase("You multiplied by g, but a squaring is due.")},
                {a * a, phrase("You squared the exponent. Squaring a power doubles its exponent.")}};
    }
    return {{2 * a, phrase("You squared, but a multiplication is due.")},
            {a * b, phrase("You multiplied the exponents. Multiplying powers adds their exponents.")},
            {a + 1, phrase("You multiplied by g, but this step multiplies by %1.",
                           powerOf(next.trace, next.right()))}};
}

Text explainValue(const Upcoming& next, const Integer& answer)
{
    const Integer& n = next.trace.modulus();
    if (reduced(answer, n) == next.trace.valueOf(next.index)) {
        return phrase("That is not reduced. Every value is taken modulo n = %1, to lie between 0 and n − 1.",
                      n);
    }
    for (const Slip& slip : slipsInValues(next)) {
        if (reduced(slip.gives - answer, n) == 0) {
            return joined({slip.explanation, next.rule()}, " ");
        }
    }
    const Integer product = next.trace.valueOf(next.left()) * next.trace.valueOf(next.right());
    return joined({next.rule(), next.operation.action == Action::Invert
                                    ? Text()
                                    : phrase("It takes %1 · %2 = %3, and then the remainder modulo %4.",
                                             next.trace.valueOf(next.left()),
                                             next.trace.valueOf(next.right()), product, n)},
                  " ");
}

Text explainExponent(const Upcoming& next, const Integer& answer)
{
    const std::vector<Slip> slips = slipsInExponents(next);
    const auto slip = std::ranges::find(slips, answer, &Slip::gives);
    return slip != slips.end() ? joined({slip->explanation, next.rule()}, " ")
                               : joined({next.rule(), reasonFor(next.trace, next.index)}, " ");
}

} // namespace

Marking markValue(const Stepper& stepper, std::string_view typed)
{
    const Upcoming next(stepper);
    const Integer answer = parseNumber(typed);
    if (answer ==
        (next.trace.hasValues() ? next.trace.valueOf(next.index) : next.trace.exponentOf(next.index))) {
        return {true};
    }
    return {false, next.trace.hasValues() ? explainValue(next, answer) : explainExponent(next, answer)};
}

} // namespace expound
