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
    const Slip exponent{next.made().exponent,
                        phrase("That is the exponent. The value is g to that power, modulo n.")};
    if (next.isLoad()) {
        return {exponent};
    }
    const Integer& a = *next.left().value;
    const Integer& b = *next.right().value;
    const Integer g = next.trace.valueOf(baseValue);
    if (next.step.kind == Event::Kind::Invert) {
        return {
            {-a, phrase("That is the negative of %1. Its inverse is the number x for which %1 · x mod n = 1.",
                        a)}};
    }
    if (next.step.kind == Event::Kind::Square) {
        return {{a * g, phrase("You multiplied by g, but a squaring is due.")},
                {2 * a, phrase("You doubled the value. A squaring doubles the exponent, and multiplies the "
                               "value by itself.")},
                exponent};
    }
    return {{a * a, phrase("You squared, but a multiplication is due.")},
            {b * b, phrase("You squared, but a multiplication is due.")},
            {a * g,
             phrase("You multiplied by g, but this step multiplies by %1 = %2.", powerOf(next.right()), b)},
            {a + b, phrase("You added the values. Their exponents add, and the values are multiplied.")},
            exponent};
}

std::vector<Slip> slipsInExponents(const Upcoming& next)
{
    if (next.isLoad() || next.step.kind == Event::Kind::Invert) {
        return {};
    }
    const Integer& a = next.left().exponent;
    const Integer& b = next.right().exponent;
    if (next.step.kind == Event::Kind::Square) {
        return {{a + 1, phrase("You multiplied by g, but a squaring is due.")},
                {a * a, phrase("You squared the exponent. Squaring a power doubles its exponent.")}};
    }
    return {{2 * a, phrase("You squared, but a multiplication is due.")},
            {a * b, phrase("You multiplied the exponents. Multiplying powers adds their exponents.")},
            {a + 1, phrase("You multiplied by g, but this step multiplies by %1.", powerOf(next.right()))}};
}

Text explainValue(const Upcoming& next, const Integer& answer)
{
    const Integer& n = next.trace.modulus();
    if (reduced(answer, n) == *next.made().value) {
        return phrase(
            "That is not reduced. Give its remainder after division by n = %1, which lies between 0 and %2.",
            n, n - 1);
    }
    for (const Slip& slip : slipsInValues(next)) {
        if (reduced(slip.gives - answer, n) == 0) {
            return joined({slip.explanation, next.rule()}, " ");
        }
    }
    if (next.isLoad()) {
        return joined({next.rule(), next.reason()}, " ");
    }
    const Integer product = *next.left().value * *next.right().value;
    return joined(
        {next.rule(), next.step.kind == Event::Kind::Invert
                          ? Text()
                          : phrase("So multiply, %1 · %2 = %3, and take the remainder after division by %4.",
                                   *next.left().value, *next.right().value, product, n)},
        " ");
}

Text explainExponent(const Upcoming& next, const Integer& answer)
{
    const std::vector<Slip> slips = slipsInExponents(next);
    const auto slip = std::ranges::find(slips, answer, &Slip::gives);
    return slip != slips.end() ? joined({slip->explanation, next.rule()}, " ")
                               : joined({next.rule(), next.reason()}, " ");
}

} // namespace

Marking markValue(const Stepper& stepper, std::string_view typed)
{
    const Upcoming next(stepper);
    const Integer answer = parseNumber(typed);
    if (answer == next.made().value.value_or(next.made().exponent)) {
        return {true};
    }
    return {false, next.trace.hasValues() ? explainValue(next, answer) : explainExponent(next, answer)};
}

} // namespace expound
