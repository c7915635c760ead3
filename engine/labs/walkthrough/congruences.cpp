#include "engine/labs/walkthrough/algorithms.h"
#include "engine/labs/walkthrough/said.h"
#include "engine/power/core/input_error.h"
#include "engine/power/core/limits.h"

namespace expound {

namespace {

const Line firstCongruence{0, phrase("x, M ← the first remainder and modulus")};
const Line eachCongruence{0, phrase("for each further remainder a, modulus n:")};
const Line askForK{1, phrase("x + M·k must leave a: M·k ≡ a − x (mod n)")};
const Line divideByGcd{1, phrase("divide all three by g = gcd(M, n)")};
const Line solveForK{1, phrase("find k with the inverse of M ÷ g")};
const Line mergeCongruence{1, formula("x ← x + M·k; M ← M · n ÷ g")};
const Line allSolutions{0, phrase("the solutions are x plus the multiples of M")};

enum CongruenceColumn { RemainderColumn, ModulusColumn, KColumn, XColumn, MColumn };

struct Congruence {
    Integer remainder;
    Integer modulus;

    Text text() const { return formula("x ≡ %1 (mod %2)", said::number(remainder), modulus); }
};

/// A system has a solution exactly when each two of its congruences have one.
void requireAgreement(const Congruence& first, const Congruence& second)
{
    if (const Integer common = gcd(first.modulus, second.modulus);
        (first.remainder - second.remainder) % common != 0) {
        throw InputError(
            phrase("There is no solution: %1 contradicts %2. Both moduli are multiples of %3, and "
                   "the first makes x mod %3 = %4, but the second makes it %5.",
                   first.text(), second.text(), common, reduced(first.remainder, common),
                   reduced(second.remainder, common)));
    }
}

std::vector<Congruence> solvableSystemOf(const Operands& operands)
{
    std::vector<Congruence> system;
    Integer period = 1;
    for (std::size_t i = 0; i < operands.size(); i += 2) {
        const Congruence next{operands[i], operands[i + 1]};
        requirePositiveModulus(next.modulus);
        period = lcm(period, next.modulus);
        if (bitLength(period) > limits::intermediateBits) {
            throw InputError(phrase("Together these moduli pass the limit of %1; choose smaller ones.",
                                    plural(limits::intermediateBits, "%1 bit", "%1 bits")));
        }
        for (const Congruence& earlier : system) {
            requireAgreement(earlier, next);
        }
        system.push_back(next);
    }
    return system;
}

Text questionOf(const std::vector<Congruence>& system)
{
    constexpr std::size_t mostListed = 3;
    if (system.size() > mostListed) {
        return plural(std::ssize(system), "Find the x that fits %1 congruence",
                      "Find the x that fits %1 congruences");
    }
    std::vector<Text> parts;
    std::ranges::transform(system, std::back_inserter(parts), &Congruence::text);
    return joined(parts, ", ");
}

/// The least k with step·k ≡ gap (mod n), and how it is found. Needs one to exist.
std::pair<Integer, Text> leastMultiplier(const Integer& step, const Integer& gap, const Integer& n)
{
    if (step == 0) {
        return {0,
                phrase("That holds for every k: this congruence follows from the earlier ones. So k = 0.")};
    }
    const Integer common = gcd(step, n);
    const Integer modulus = n / common;
    const Integer undoing = inverse(step / common, modulus);
    const Integer k = gap / common * undoing % modulus;
    return {k,
            said::inTurn({common == 1 ? Text()
                                      : phrase("%1 and %2 share the factor g = %3, so divide all three "
                                               "numbers by it: %4·k ≡ %5 (mod %6).",
                                               step, n, common, step / common, gap / common, modulus),
                          phrase("The inverse of %1 modulo %2 is %3, since %1 · %3 mod %2 = 1. Multiplying "
                                 "both sides by it gives k = %4 · %3 mod %2 = %5.",
                                 step / common, modulus, undoing, gap / common, k)})};
}

/// The one congruence that says as much as both.
Congruence merge(Sheet& sheet, const Congruence& soFar, const Congruence& next, int row)
{
    const Integer step = soFar.modulus % next.modulus;
    const Integer gap = reduced(next.remainder - soFar.remainder, next.modulus);
    const std::vector<Sheet::Place> reads{
        {row - 1, XColumn}, {row - 1, MColumn}, {row, RemainderColumn}, {row, ModulusColumn}};
    sheet.write({row, KColumn}, formula("?"));
    sheet.endStep(askForK,
                  phrase("The numbers that fit so far are %1 + %2·k. Next, %3 asks for %2·k ≡ %4 − %1. With "
                         "both sides reduced modulo %5, that is %6·k ≡ %7.",
                         soFar.remainder, soFar.modulus, next.text(), said::number(next.remainder),
                         next.modulus, step, gap),
                  reads);

    const auto [k, how] = leastMultiplier(step, gap, next.modulus);
    sheet.write({row, KColumn}, k);
    sheet.endStep(solveForK, how, reads);

    const Integer common = gcd(soFar.modulus, next.modulus);
    Congruence both{soFar.remainder + soFar.modulus * k, soFar.modulus * next.modulus / common};
    sheet.write({row, MColumn}, both.modulus);
    sheet.write({row, XColumn}, both.remainder);
    sheet.endStep(
        mergeCongruence,
        phrase("So x = %1 + %2 · %3 = %4 fits this congruence and the earlier ones. Adding a common "
               "multiple of their moduli keeps that so, and the least is M = %5 = %6.",
               soFar.remainder, soFar.modulus, k, both.remainder,
               common == 1 ? formula("%1 · %2", soFar.modulus, next.modulus)
                           : formula("%1 · %2 ÷ %3", soFar.modulus, next.modulus, common),
               both.modulus),
        {{row - 1, XColumn}, {row - 1, MColumn}, {row, KColumn}});
    return both;
}

Text checkOf(const Integer& x, const std::vector<Congruence>& system)
{
    constexpr std::size_t mostChecked = 4;
    std::vector<Text> remainders;
    for (const Congruence& congruence : system) {
        remainders.push_back(formula("%1 mod %2 = %3", x, congruence.modulus, x % congruence.modulus));
    }
    return system.size() > mostChecked ? Text() : phrase("Check: %1.", joined(remainders, ", "));
}

} // namespace

void walkCongruences(Sheet& sheet, const Operands& operands)
{
    const std::vector<Congruence> system = solvableSystemOf(operands);
    sheet.list({&firstCongruence, &eachCongruence, &askForK, &divideByGcd, &solveForK, &mergeCongruence,
                &allSolutions});
    sheet.walk.question = questionOf(system);
    sheet.walk.headings = {phrase("remainder a"), phrase("modulus n"), formula("k"), phrase("x so far"),
                           phrase("repeats every M")};
    // Every row is given and every row is worked on, so they all scroll.
    sheet.keepInSight();
    for (const Congruence& congruence : system) {
        sheet.addEntries({}, {congruence.remainder, congruence.modulus});
    }
    sheet.endGivens(
        phrase("The congruence x ≡ a (mod n) says that x and a leave the same remainder when "
               "divided by n. The Chinese remainder theorem finds an x that fits several at once. "
               "Take them one at a time, and change x only in ways that keep the earlier ones true."));

    Congruence soFar{reduced(system[0].remainder, system[0].modulus), system[0].modulus};
    sheet.write({0, MColumn}, soFar.modulus);
    sheet.write({0, XColumn}, soFar.remainder);
    sheet.endStep(firstCongruence,
                  phrase("The first congruence, %1, holds for x = %2. It stays true when any multiple of "
                         "M = %3 is added.",
                         system[0].text(), soFar.remainder, soFar.modulus),
                  {{0, RemainderColumn}, {0, ModulusColumn}});
    for (int row = 1; row < std::ssize(system); ++row) {
        soFar = merge(sheet, soFar, system[row], row);
    }
    sheet.walk.summary =
        phrase("Every solution is %1 plus a multiple of %2.", soFar.remainder, soFar.modulus);
    sheet.endStep(allSolutions,
                  said::inTurn({phrase("No congruence is left, so x = %1.", soFar.remainder),
                                checkOf(soFar.remainder, system), sheet.walk.summary}),
                  {{static_cast<int>(system.size()) - 1, XColumn}});
    sheet.setResult(soFar.remainder);
    sheet.walk.answer = soFar.text();
    sheet.walk.alsoFound = {{"modulus", soFar.modulus}};
}

} // namespace expound
