#include "engine/labs/walkthrough/algorithms.h"
#include "engine/labs/walkthrough/division.h"
#include "engine/power/core/input_error.h"

namespace expound {

namespace {

const Line reciprocal{0, phrase("once for each N: μ ← ⌊r^{2k} / N⌋")};
const Line timesReciprocal{0, phrase("multiply X's top digits by μ")};
const Line dropDigits{0, phrase("q ← that, less its last k + 1 digits")};
const Line takeMultiple{0, formula("X ← X − q · N")};
const Line lastSubtractions{0, phrase("while X ≥ N: X ← X − N")};

const Line convertIn{0, phrase("in: A′ ← A·R mod N, and so B′")};
const Line multiplyResidues{0, formula("T ← A′ · B′")};
const Line eachLowDigit{0, phrase("for each of T's k lowest digits t:")};
const Line cancelDigit{1, phrase("u ← −t/N mod r; add u · N there")};
const Line divideByR{0, phrase("drop those k zeros: T ← T / R")};
const Line finalSubtraction{0, phrase("if T ≥ N: T ← T − N")};
const Line convertOut{0, phrase("out: reduce once more")};

Digits modulusOf(const Sheet& sheet, const Integer& n, int writingsPerDigitSquared)
{
    requirePositiveModulus(n);
    Digits digits = sheet.operand(n);
    sheet.requireRoomFor(writingsPerDigitSquared * static_cast<double>(digits.size() * digits.size()));
    return digits;
}

void requireCoprimeToRadix(const Sheet& sheet, const Integer& n)
{
    if (const Integer common = gcd(n, Integer(sheet.radix())); common != 1) {
        throw InputError(phrase("N = %1 shares the factor %2 with the radix, so R has no inverse; choose "
                                "another radix, such as %3.",
                                n, common, coprimeFrom(2, n)));
    }
}

Digits reduce(Sheet& sheet, Digits t, int row, const Digits& n)
{
    const Integer radix = sheet.radix();
    const auto factor = inverse(-Integer(n[0]), radix).convert_to<Digit>();
    for (int place = 0; place < std::ssize(n); ++place) {
        const Digit low = digitAt(t, place);
        const Digit u = sheet.product(low, factor) % sheet.radix();
        const Digits multiple = sheet.times(n, u);
        t = sheet.add(t, shifted(multiple, place));
        sheet.addNumber(formula("+ N · %1", u), multiple, false, place);
        const int before = std::exchange(row, sheet.addNumber({}, t, true));
        sheet.writeDigit({row, place}, digitAt(t, place));
        sheet.endStep(
            cancelDigit,
            phrase("The digit is %1. Adding %2 times N here turns it to 0, and changes nothing modulo N.",
                   low, u),
            {{before, place}});
    }
    t = shifted(t, -std::ssize(n));
    sheet.addNumber(formula("/ R"), t);
    sheet.endStep(divideByR, phrase("The last %1 digits are 0, so dividing by R only drops them.", n.size()));
    if (isLess(t, n)) {
        sheet.endStep(finalSubtraction, phrase("%1 is below N, so the final subtraction is skipped. That "
                                               "saves the time that Leakage measures.",
                                               sheet.valueOf(t)));
        return t;
    }
    t = sheet.subtract(t, n);
    sheet.addNumber(formula("− N"), t, true);
    sheet.endStep(
        finalSubtraction,
        phrase(
            "It is not below N, so N is subtracted once. This is the final subtraction that Leakage times."));
    return t;
}

} // namespace

void walkBarrett(Sheet& sheet, const Operands& operands)
{
    Digits x = sheet.operand(operands[0]);
    const Digits n = modulusOf(sheet, operands[1], 1);
    const std::ptrdiff_t k = std::ssize(n);
    if (std::ssize(x) > 2 * k) {
        throw InputError(
            phrase("X has %1 digits, and Barrett takes at most twice N's %2; choose X below %3^{%4}.",
                   x.size(), k, sheet.radix(), 2 * k));
    }
    sheet.list({&reciprocal, &timesReciprocal, &dropDigits, &takeMultiple, &lastSubtractions});
    sheet.addNumber(formula("X"), x);
    sheet.addNumber(formula("N"), n);
    sheet.endGivens();

    const Digits mu = divideQuietly(sheet.radix(), shifted({1}, 2 * k), n).quotient;
    sheet.addNumber(formula("μ"), mu, true);
    sheet.endStep(
        reciprocal,
        phrase("μ = %1 stands for 1/N, with k = %2 digits in N. It is the only division, and serves every X.",
               sheet.valueOf(mu), k));
    const Digits scaled = sheet.multiply(shifted(x, 1 - k), mu);
    sheet.addNumber(phrase("top · μ"), scaled);
    sheet.endStep(timesReciprocal,
                  phrase("X without its last %1 digits, times μ, is %2.", k - 1, sheet.valueOf(scaled)));
    const Digits q = shifted(scaled, -k - 1);
    sheet.addNumber(formula("q"), q);
    sheet.endStep(dropDigits,
                  phrase("q = %1 estimates X / N, and is at most 2 too small.", sheet.valueOf(q)));
    const Digits multiple = sheet.multiply(q, n);
    sheet.addNumber(formula("q · N"), multiple);
    sheet.addNumber(formula("X − q · N"), x = sheet.subtract(x, multiple), true);
    sheet.endStep(takeMultiple, phrase("That leaves %1.", sheet.valueOf(x)));
    while (!isLess(x, n)) {
        sheet.addNumber(formula("− N"), x = sheet.subtract(x, n));
        sheet.endStep(
            lastSubtractions,
            phrase("The estimate was too small, so N goes once more, which leaves %1.", sheet.valueOf(x)));
    }
    sheet.setResult(sheet.valueOf(x));
    sheet.walk.summary = phrase("%1 digit multiplications, μ aside (counted).", sheet.products());
}

void walkRedc(Sheet& sheet, const Operands& operands)
{
    const Digits t = sheet.operand(operands[0]);
    const Digits n = modulusOf(sheet, operands[1], 3);
    requireCoprimeToRadix(sheet, operands[1]);
    if (const Digits bound = shifted(n, std::ssize(n)); !isLess(t, bound)) {
        throw InputError(phrase("T is too large for one final subtraction; choose it below N·R = %1.",
                                sheet.valueOf(bound)));
    }
    sheet.list({&eachLowDigit, &cancelDigit, &divideByR, &finalSubtraction});
    sheet.addNumber(formula("N"), n);
    const int row = sheet.addNumber(formula("T"), t);
    sheet.endGivens();
    sheet.setResult(sheet.valueOf(reduce(sheet, t, row, n)));
    sheet.walk.summary = phrase("That is T / R mod N for R = %1^{%2}, in %3 digit multiplications (counted).",
                                sheet.radix(), n.size(), sheet.products());
}

void walkMontgomery(Sheet& sheet, const Operands& operands)
{
    const Digits n = modulusOf(sheet, operands[2], 6);
    requireCoprimeToRadix(sheet, operands[2]);
    const std::array factors{sheet.operand(operands[0]), sheet.operand(operands[1])};
    sheet.requireRoomFor(static_cast<double>(std::max(factors[0].size(), factors[1].size())) * 100);
    sheet.list({&convertIn, &multiplyResidues, &eachLowDigit, &cancelDigit, &divideByR, &finalSubtraction,
                &convertOut});
    sheet.addNumber(formula("A"), factors[0]);
    sheet.addNumber(formula("B"), factors[1]);
    sheet.addNumber(formula("N"), n);
    sheet.endGivens();

    std::array<Digits, 2> residues;
    for (const int i : {0, 1}) {
        residues[i] = divideQuietly(sheet.radix(), shifted(factors[i], std::ssize(n)), n).remainder;
        sheet.addNumber(formula(i == 0 ? "A′" : "B′"), residues[i], i == 0);
        sheet.endStep(convertIn,
                      phrase("%1 · R mod N = %2, for R = %3^{%4}. An exponentiation converts only once.",
                             operands[i], sheet.valueOf(residues[i]), sheet.radix(), n.size()));
    }
    const Digits t = sheet.multiply(residues[0], residues[1]);
    int row = sheet.addNumber(formula("T"), t, true);
    sheet.endStep(
        multiplyResidues,
        phrase("The product %1 has one factor R too many, which the reduction takes out.", sheet.valueOf(t)));
    const Digits residue = reduce(sheet, t, row, n);
    row = sheet.addNumber(formula("(AB)′"), residue, true);
    sheet.endStep(convertOut, phrase("%1 is A·B·R mod N. Reducing it once more takes out the last R.",
                                     sheet.valueOf(residue)));
    sheet.setResult(sheet.valueOf(reduce(sheet, residue, row, n)));
    sheet.walk.summary = phrase("%1 digit multiplications after converting in (counted).", sheet.products());
}

} // namespace expound
