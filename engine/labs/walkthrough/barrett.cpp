#include "engine/labs/walkthrough/algorithms.h"
#include "engine/labs/walkthrough/division.h"
#include "engine/labs/walkthrough/said.h"
#include "engine/power/core/input_error.h"

namespace expound {

namespace {

const Line lengthOfModulus{0, phrase("k ← the number of digits of N")};
const Line reciprocal{0, phrase("once for each N: μ ← r^{2k} ÷ N, rounded down")};
const Line timesReciprocal{0, phrase("P ← (X without its last k − 1 digits) · μ")};
const Line dropDigits{0, phrase("q ← P without its last k + 1 digits")};
const Line takeMultiple{0, formula("X ← X − q · N")};
const Line lastSubtractions{0, phrase("while X ≥ N: X ← X − N")};

Text whetherReduced(const Integer& x, const Integer& n)
{
    return x < n ? phrase("%1 is below N, so it is the remainder.", x)
                 : phrase("But %1 is not below N = %2, so the estimate q was too small.", x, n);
}

} // namespace

void walkBarrett(Sheet& sheet, const Operands& operands)
{
    const Integer& modulus = operands[1];
    Digits x = sheet.operand(operands[0]);
    const Digits n = sheet.modulus(modulus, 1);
    const std::ptrdiff_t k = std::ssize(n);
    if (std::ssize(x) > 2 * k) {
        throw InputError(phrase("X has %1, and Barrett takes at most twice N's %2; choose X below %3^{%4}.",
                                said::digits(std::ssize(x)), k, sheet.radix(), 2 * k));
    }
    sheet.list(
        {&lengthOfModulus, &reciprocal, &timesReciprocal, &dropDigits, &takeMultiple, &lastSubtractions});
    sheet.askFor(formula("%1 mod %2", operands[0], modulus));
    sheet.addNumber(formula("X"), x);
    sheet.addNumber(formula("N"), n);
    sheet.endGivens(phrase("Dividing by N is slow, but dividing by a power of the radix r = %1 only drops "
                           "digits. Barrett's method estimates the quotient q = X ÷ N in that way, and then "
                           "takes q · N off X.",
                           sheet.radix()));

    const Digits mu = divideQuietly(sheet.radix(), shifted({1}, 2 * k), n).quotient;
    const Text fraction = formula("%1 ÷ %2", said::power(sheet.radix(), 2 * k), modulus);
    sheet.addNumber(formula("μ"), mu, true);
    sheet.note(phrase("%1, rounded down", fraction));
    sheet.endStep(reciprocal,
                  phrase("N has k = %1. μ is r^{2k} ÷ N, rounded down: %2 gives %3. It stands for "
                         "1/N, scaled up to a whole number. This is the only real division, and "
                         "one μ serves every X.",
                         said::digits(k), fraction, sheet.valueOf(mu)));

    const Digits top = shifted(x, 1 - k);
    const Digits scaled = sheet.multiply(top, mu);
    const Text product = formula("%1 · %2", sheet.valueOf(top), sheet.valueOf(mu));
    sheet.addNumber(formula("P"), scaled);
    sheet.note(product);
    sheet.endStep(timesReciprocal,
                  said::inTurn({phrase("Multiplying by μ takes the place of dividing by N."),
                                k > 1 ? phrase("The right end of X hardly matters, so drop k − 1 = %1 there, "
                                               "which leaves %2.",
                                               said::digits(k - 1), sheet.valueOf(top))
                                      : Text(),
                                formula("P = %1 = %2.", product, sheet.valueOf(scaled))}));

    const Digits q = shifted(scaled, -k - 1);
    sheet.addNumber(formula("q"), q);
    sheet.note(phrase("P without its last %1", said::digits(k + 1)));
    sheet.endStep(dropDigits,
                  phrase("P is still scaled up by %1. Dropping its last k + 1 = %2 leaves q = %3, "
                         "the estimate of X ÷ N. All the rounding was down, so q may be 1 or 2 too "
                         "small, but never too large.",
                         said::power(sheet.radix(), k + 1), said::digits(k + 1), sheet.valueOf(q)));

    const Digits multiple = sheet.multiply(q, n);
    const Text taken = formula("%1 · %2", sheet.valueOf(q), modulus);
    sheet.addNumber(formula("q · N"), multiple);
    sheet.note(taken);
    sheet.addNumber(formula("X − q · N"), x = sheet.subtract(x, multiple), true);
    sheet.endStep(takeMultiple,
                  said::inTurn({phrase("Taking a multiple of N off X does not change its remainder: "
                                       "%1 − %2 = %3.",
                                       operands[0], taken, sheet.valueOf(x)),
                                whetherReduced(sheet.valueOf(x), modulus)}));
    while (!isLess(x, n)) {
        const Text difference = formula("%1 − %2", sheet.valueOf(x), modulus);
        sheet.addNumber(formula("− N"), x = sheet.subtract(x, n));
        sheet.note(difference);
        sheet.endStep(lastSubtractions,
                      said::inTurn({phrase("Take N off once more: %1 = %2.", difference, sheet.valueOf(x)),
                                    whetherReduced(sheet.valueOf(x), modulus)}));
    }
    sheet.setResult(sheet.valueOf(x));
    sheet.walk.alsoFound = {{"mu", sheet.valueOf(mu)}};
    sheet.walk.summary =
        phrase("Once μ was known, it took %1 and no division.", said::products(sheet.products()));
}

} // namespace expound
