#include "engine/labs/walkthrough/algorithms.h"
#include "engine/labs/walkthrough/said.h"
#include "engine/power/core/input_error.h"

namespace expound {

namespace {

const Line euclidLoop{0, phrase("until the second number is 0:")};
const Line euclidStep{1, phrase("divide the first number by the second")};
const Line euclidShift{1, phrase("go on with the second and the remainder")};
const Line euclidEnd{0, phrase("the first number is now the gcd")};

const Line extendedLoop{0, phrase("until the last remainder is 0:")};
const Line extendedQuotient{1, phrase("q ← the quotient of the last two remainders")};
const Line extendedStep{1, phrase("new row ← row before last − q · last row")};
const Line bezoutEnd{0, phrase("the row before last holds the gcd, s and t")};
const Line inverseEnd{0, phrase("beside the remainder 1, s mod N is the inverse")};

/// remainder = s·A + t·B
struct Combination {
    Integer remainder;
    Integer s;
    Integer t;
};

Text divisionSaid(const Integer& a, const Integer& b)
{
    return phrase("%1 ÷ %2 is %3, remainder %4.", a, b, a / b, a % b);
}

Text identityOf(const Combination& row, const Integer& a, const Integer& b)
{
    return formula("%1 · %2 + %3 · %4 = %5", said::factor(row.s), said::factor(a), said::factor(row.t),
                   said::factor(b), row.remainder);
}

Text divisionsIn(const Sheet& sheet)
{
    return plural(std::ssize(sheet.walk.steps) - 1, "It took %1 division.", "It took %1 divisions.");
}

void addCombination(Sheet& sheet, const Text& label, const Text& quotient, const Combination& row)
{
    sheet.addEntries(label, {quotient, row.remainder, row.s, row.t});
}

/// Goes on from the two rows that stand on the sheet, and returns the row of the gcd.
Combination extend(Sheet& sheet, Combination older, Combination newer, const Integer& a, const Integer& b)
{
    while (newer.remainder != 0) {
        const Integer q = older.remainder / newer.remainder;
        Combination next{older.remainder - q * newer.remainder, older.s - q * newer.s, older.t - q * newer.t};
        const auto subtraction = [&](Integer Combination::* column) {
            return formula("%1 − %2 · %3 = %4", said::number(older.*column), q, said::factor(newer.*column),
                           said::number(next.*column));
        };
        const auto row = static_cast<int>(sheet.walk.rows.size());
        addCombination(sheet, {}, q, next);
        sheet.endStep(
            extendedStep,
            said::inTurn({divisionSaid(older.remainder, newer.remainder),
                          phrase("That is %1, and the same subtraction in the other columns gives s = %2 and "
                                 "t = %3. Check: %4.",
                                 subtraction(&Combination::remainder), subtraction(&Combination::s),
                                 subtraction(&Combination::t), identityOf(next, a, b))}),
            {{row - 2, 1}, {row - 1, 1}, {row - 2, 2}, {row - 1, 2}, {row - 2, 3}, {row - 1, 3}});
        older = std::exchange(newer, std::move(next));
    }
    return older;
}

std::vector<Text> combinationHeadings()
{
    return {phrase("quotient q"), phrase("remainder"), formula("s"), formula("t")};
}

/// The cells of the row before last.
std::vector<Sheet::Place> placesOfGcd(const Sheet& sheet)
{
    const int row = static_cast<int>(sheet.walk.rows.size()) - 2;
    return {{row, 1}, {row, 2}, {row, 3}};
}

} // namespace

void walkGcd(Sheet& sheet, const Operands& operands)
{
    sheet.list({&euclidLoop, &euclidStep, &euclidShift, &euclidEnd});
    sheet.askFor(phrase("gcd(%1, %2)", said::number(operands[0]), said::number(operands[1])));
    sheet.walk.headings = {phrase("dividend"), phrase("divisor"), phrase("quotient"), phrase("remainder")};
    sheet.endGivens(phrase("The greatest common divisor, gcd, is the largest number that divides both. "
                           "Euclid's algorithm finds it without factoring: it replaces the pair by ever "
                           "smaller pairs that have the same gcd."));
    Integer a = abs(operands[0]);
    for (Integer b = abs(operands[1]); b != 0; a = std::exchange(b, a % b)) {
        const int row = sheet.addEntries({}, {a, b, a / b, a % b});
        sheet.endStep(
            euclidStep,
            said::inTurn({divisionSaid(a, b),
                          phrase("Since %1 = %2 · %3 + %4, whatever divides %1 and %3 divides %3 and "
                                 "%4, and the other way round. So go on with gcd(%3, %4).",
                                 a, a / b, b, a % b)}),
            row > 0 ? std::vector<Sheet::Place>{{row - 1, 1}, {row - 1, 3}} : std::vector<Sheet::Place>());
    }
    sheet.addEntries(phrase("gcd"), {a});
    sheet.endStep(euclidEnd, phrase("Every number divides 0, so gcd(%1, 0) = %1. All the pairs have the same "
                                    "gcd, so that is the answer.",
                                    a));
    sheet.setResult(a);
    sheet.walk.summary = divisionsIn(sheet);
}

void walkBezout(Sheet& sheet, const Operands& operands)
{
    const Integer& a = operands[0];
    const Integer& b = operands[1];
    sheet.list({&extendedLoop, &extendedQuotient, &extendedStep, &bezoutEnd});
    sheet.walk.question = phrase("Find s and t with s · %1 + t · %2 = gcd(%3, %4)", said::factor(a),
                                 said::factor(b), said::number(a), said::number(b));
    sheet.walk.headings = combinationHeadings();
    const Combination first{abs(a), a.sign(), 0};
    const Combination second{abs(b), 0, b.sign()};
    addCombination(sheet, formula(a < 0 ? "−A" : "A"), {}, first);
    addCombination(sheet, formula(b < 0 ? "−B" : "B"), {}, second);
    sheet.endGivens(
        phrase("Extended Euclid is Euclid's algorithm with two more columns. In every row, "
               "s · A + t · B is that row's remainder. The first two rows need no work: %1 and %2.",
               identityOf(first, a, b), identityOf(second, a, b)));

    const Combination found = extend(sheet, first, second, a, b);
    const std::vector<Sheet::Place> reads = placesOfGcd(sheet);
    addCombination(sheet, phrase("gcd"), {}, found);
    sheet.endStep(
        bezoutEnd,
        phrase("The last remainder is 0, so the one before it, %1, is the gcd. Its row gives s = %2 "
               "and t = %3, the coefficients of Bézout's identity: %4.",
               found.remainder, said::number(found.s), said::number(found.t), identityOf(found, a, b)),
        reads);
    sheet.setResult(found.remainder);
    sheet.walk.answer = identityOf(found, a, b);
    sheet.walk.alsoFound = {{"s", found.s}, {"t", found.t}};
    sheet.walk.summary = said::inTurn(
        {phrase("s = %1 and t = %2.", said::number(found.s), said::number(found.t)), divisionsIn(sheet)});
}

void walkInverse(Sheet& sheet, const Operands& operands)
{
    const Integer& n = operands[1];
    requirePositiveModulus(n);
    if (const Integer common = gcd(operands[0], n); common != 1) {
        throw InputError(phrase("%1 has no inverse modulo %2, since they share the factor %3; try %4.",
                                operands[0], n, common, coprimeFrom(operands[0], n)));
    }
    const Integer a = reduced(operands[0], n);
    sheet.list({&extendedLoop, &extendedQuotient, &extendedStep, &inverseEnd});
    sheet.askFor(formula("%1^{-1} mod %2", said::factor(operands[0]), n));
    sheet.walk.headings = combinationHeadings();
    const Combination first{n, 0, 1};
    const Combination second{a, 1, 0};
    addCombination(sheet, formula("N"), {}, first);
    addCombination(sheet, formula("A"), {}, second);
    sheet.endGivens(said::inTurn(
        {a == operands[0] ? Text()
                          : phrase("Modulo %1, %2 is the same as %3.", n, said::number(operands[0]), a),
         phrase("The inverse of A = %1 is the number s with s · %1 mod %2 = 1. Extended Euclid finds it. In "
                "every row, s · A + t · N is that row's remainder, and the remainders shrink down to 1.",
                a, n)}));

    const Combination found = extend(sheet, first, second, a, n);
    const Integer result = reduced(found.s, n);
    const std::vector<Sheet::Place> reads = placesOfGcd(sheet);
    sheet.addEntries(formula("A^{-1}"), {{}, {}, result});
    sheet.endStep(
        inverseEnd,
        said::inTurn({phrase("The row of the remainder 1 says that %1. Modulo %2 the second product "
                             "is 0, so s = %3 is the inverse of %4.",
                             identityOf(found, a, n), n, said::number(found.s), a),
                      found.s < 0 ? phrase("Adding %1 makes it positive: %2.", n, result) : Text()}),
        reads);
    sheet.setResult(result);
    sheet.walk.alsoFound = {{"s", found.s}, {"t", found.t}};
    sheet.walk.summary = divisionsIn(sheet);
}

} // namespace expound
