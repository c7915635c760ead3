#include "engine/labs/walkthrough/primality.h"

#include "engine/labs/rsa/primes.h"
#include "engine/labs/walkthrough/algorithms.h"
#include "engine/power/core/input_error.h"

namespace expound {

namespace {

constexpr int mostRounds = 40;
constexpr int mostBitsTested = 8192;

const Line trivial{0, phrase("below 5 or even: decide at once")};
const Line eachBase{0, phrase("for each base a:")};
const Line fermatRound{1, phrase("is a^{N−1} ≡ 1?")};
const Line eulerRound{1, phrase("is a^{(N−1)/2} ≡ the symbol (a/N)?")};
const Line strongRound{1, phrase("do the squares of a^{odd} reach 1 by −1?")};
const Line witnessFound{1, phrase("if not, a is a witness: composite")};
const Line noWitness{0, phrase("with no witness: probably prime")};

const Line eachCandidate{0, phrase("from a random odd number, by twos:")};
const Line sieved{1, phrase("drop it if a small prime divides it")};
const Line tested{1, phrase("drop it if Miller–Rabin has a witness")};
const Line accepted{1, phrase("otherwise take it")};

struct Round {
    Text evidence;
    bool passes;
};

struct Test {
    const Line& line;
    Text heading;
    Round (*run)(const Integer& n, const Integer& base);
    /// A composite passes a round with a chance of at most 2 to the minus this; 0 if there is no bound.
    int bitsPerRound;
};

Integer signedRemainder(const Integer& x, const Integer& n)
{
    return x == n - 1 ? -1 : x;
}

Round fermat(const Integer& n, const Integer& base)
{
    const Integer power = powm(base, n - 1, n);
    return {power, power == 1};
}

Round solovayStrassen(const Integer& n, const Integer& base)
{
    const Integer power = signedRemainder(powm(base, n / 2, n), n);
    const int symbol = mpz_jacobi(raw(base), raw(n));
    return {phrase("%1 against %2", elided(power, 9), symbol), symbol != 0 && power == symbol};
}

Round millerRabin(const Integer& n, const Integer& base)
{
    constexpr std::size_t mostShown = 5;
    const auto twos = static_cast<int>(lsb(n - 1));
    Integer x = powm(base, (n - 1) >> twos, n);
    const bool startsAtOne = x == 1;
    std::vector<Text> squares{elided(signedRemainder(x, n), 9)};
    for (int i = 1; i < twos && x != 1 && x != n - 1; ++i) {
        x = x * x % n;
        if (squares.size() == mostShown) {
            squares.pop_back();
            squares.back() = formula("…");
        }
        squares.emplace_back(elided(signedRemainder(x, n), 9));
    }
    return {joined(squares, ", "), startsAtOne || x == n - 1};
}

Operands basesFor(Sheet& sheet, const Operands& operands)
{
    const Integer& n = operands[0];
    Operands bases(operands.begin() + 1, operands.end());
    if (bases.size() > mostRounds ||
        std::ranges::any_of(bases, [&n](const Integer& base) { return base < 1 || base >= n; })) {
        throw InputError(phrase("Give at most %1 bases, each from 1 to N − 1 = %2.", mostRounds, n - 1));
    }
    while (operands.size() == 1 && bases.size() < mostRounds && bases.size() < n - 3) {
        if (const Integer base = 2 + sheet.random.below(n - 3); std::ranges::count(bases, base) == 0) {
            bases.push_back(base);
        }
    }
    return bases;
}

void walkTest(Sheet& sheet, const Operands& operands, const Test& test)
{
    const Integer& n = operands[0];
    if (n < 2 || bitLength(n) > mostBitsTested) {
        throw InputError(
            phrase("A test needs N from 2 to the limit of %1 bits; 0 and 1 are neither prime nor composite.",
                   mostBitsTested));
    }
    sheet.list({&trivial, &eachBase, &test.line, &witnessFound, &noWitness});
    sheet.walk.headings = {phrase("base a"), test.heading, phrase("so a is")};
    sheet.endGivens();
    if (n < 5 || n % 2 == 0) {
        sheet.walk.result = n < 4 ? Primality::ProbablyPrime : Primality::Composite;
        return sheet.endStep(trivial,
                             sheet.walk.summary = n < 4 ? phrase("%1 is prime, with no test.", n)
                                                        : phrase("%1 is even, so it needs no test.", n));
    }
    sheet.walk.tested = n;
    // The test itself cannot know a liar, but the page can tell.
    const bool isPrime = mpz_probab_prime_p(raw(n), 1) != 0;
    const Operands bases = basesFor(sheet, operands);
    for (const Integer& base : bases) {
        const Round round = test.run(n, base);
        sheet.addEntries(sheet.walk.rows.size() + 1, {base, round.evidence,
                                                      !round.passes ? phrase("a witness")
                                                      : isPrime     ? phrase("no witness")
                                                                    : phrase("a liar")});
        if (!round.passes) {
            sheet.walk.result = Primality::Composite;
            sheet.walk.summary = phrase("One witness is proof, though it names no factor.");
            return sheet.endStep(
                witnessFound, phrase("The base %1 gives %2, which no prime allows.", base, round.evidence));
        }
        sheet.endStep(test.line,
                      isPrime
                          ? phrase("The base %1 gives %2, as it must for a prime.", base, round.evidence)
                          : phrase("The base %1 gives %2, as for a prime. N is composite, so this base lies.",
                                   base, round.evidence));
    }
    sheet.walk.result = Primality::ProbablyPrime;
    sheet.walk.summary = test.bitsPerRound == 0
                             ? phrase("There is no bound on the error: a Carmichael number, such as 561, "
                                      "passes for every coprime base.")
                         : operands.size() > 1
                             ? phrase("Chosen bases give no bound on the error; random ones do.")
                             : phrase("A composite passes %1 random rounds with a chance of at most 2^{−%2}.",
                                      bases.size(), bases.size() * test.bitsPerRound);
    sheet.endStep(noWitness, sheet.walk.summary);
}

} // namespace

std::vector<int> testsPassedByBase(int n)
{
    std::vector<int> passed;
    for (int base = 1; base < n; ++base) {
        passed.push_back(
            static_cast<int>(std::ranges::count_if(std::array{fermat, solovayStrassen, millerRabin},
                                                   [=](auto test) { return test(n, base).passes; })));
    }
    return passed;
}

void walkFermat(Sheet& sheet, const Operands& operands)
{
    walkTest(sheet, operands, {fermatRound, formula("a^{N−1}"), fermat, 0});
}

void walkSolovayStrassen(Sheet& sheet, const Operands& operands)
{
    walkTest(sheet, operands, {eulerRound, phrase("power and symbol"), solovayStrassen, 1});
}

void walkMillerRabin(Sheet& sheet, const Operands& operands)
{
    walkTest(sheet, operands, {strongRound, phrase("a^{odd} and its squares"), millerRabin, 2});
}

void walkPrimeSearch(Sheet& sheet, const Operands& operands)
{
    constexpr int mostBits = 4096;
    if (operands[0] < 2 || operands[0] > mostBits) {
        throw InputError(
            phrase("A prime here has from 2 bits to the limit of %1, not %2.", mostBits, operands[0]));
    }
    const int bits = operands[0].convert_to<int>();
    sheet.list({&eachCandidate, &sieved, &tested, &accepted});
    sheet.walk.headings = {phrase("candidate"), phrase("fate")};
    sheet.endGivens();

    constexpr int sieveBound = 2000;
    int tests = 0;
    for (Integer n = sheet.random.exactBits(bits) | 1;;
         n = bitLength(n + 2) == bits ? n + 2 : powerOfTwo(bits - 1) + 1) {
        const auto record = [&](const Line& line, const Text& fate, const Text& why) {
            sheet.addEntries(sheet.walk.rows.size() + 1, {n, fate});
            sheet.endStep(line, why);
        };
        if (const int p = smallFactorOf(n, sieveBound); p != 0) {
            record(sieved, phrase("%1 divides it", p),
                   phrase("The sieve drops it for the factor %1, with no exponentiation.", p));
            continue;
        }
        ++tests;
        const Operands bases = n < 5 ? Operands() : basesFor(sheet, {n});
        if (const auto witness = std::ranges::find_if_not(
                bases, [&n](const Integer& base) { return passesMillerRabin(n, base); });
            witness != bases.end()) {
            record(tested, phrase("a witness"),
                   phrase("It has no small factor, but the base %1 proves it composite.", *witness));
            continue;
        }
        record(accepted, phrase("probably prime"),
               phrase("It passes %1 rounds of Miller–Rabin.", bases.size()));
        sheet.setResult(n);
        sheet.walk.summary =
            phrase("Of %1 candidates, %2 reached the test (counted).", sheet.walk.rows.size(), tests);
        return;
    }
}

} // namespace expound
