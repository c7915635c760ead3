#include "engine/labs/walkthrough/algorithms.h"
#include "engine/power/core/input_error.h"

namespace expound {

namespace {

const Line euclidLoop{0, phrase("until the remainder is 0:")};
const Line euclidStep{1, phrase("divide the last two remainders")};
const Line extendedStep{1, phrase("and take q times x off the x before")};
const Line euclidEnd{0, phrase("the last remainder above 0 is the gcd")};
const Line inverseEnd{0, phrase("beside the remainder 1 stands 1/A")};

const Line jacobiReduce{0, phrase("(a/n) = (a mod n / n)")};
const Line jacobiTwo{0, phrase("(2/n) = −1 if n is 3 or 5 mod 8")};
const Line jacobiFlip{0, phrase("(a/n) = ±(n/a); − if both are 3 mod 4")};
const Line jacobiEnd{0, phrase("(0/1) = 1, and otherwise (0/n) = 0")};

const Line shortenExponent{0, phrase("dp ← d mod (p − 1), and so dq")};
const Line halfPower{0, phrase("m_{p} ← c^{dp} mod p, and so m_{q}")};
const Line coefficient{0, formula("qInv ← q^{-1} mod p")};
const Line garnerDigit{0, formula("h ← (m_{p} − m_{q}) · qInv mod p")};
const Line garnerSum{0, formula("m ← m_{q} + h · q")};

} // namespace

void walkGcd(Sheet& sheet, const Operands& operands)
{
    sheet.list({&euclidLoop, &euclidStep, &euclidEnd});
    sheet.walk.headings = {phrase("dividend"), phrase("divisor"), phrase("quotient"), phrase("remainder")};
    sheet.endGivens();
    Integer a = abs(operands[0]);
    for (Integer b = abs(operands[1]); b != 0; a = std::exchange(b, a % b)) {
        sheet.addEntries(sheet.walk.rows.size() + 1, {a, b, a / b, a % b});
        sheet.endStep(euclidStep,
                      phrase("%1 = %2 · %3 + %4, so whatever divides the first two also divides %4.", a,
                             a / b, b, a % b));
    }
    sheet.addEntries(phrase("gcd"), {a});
    sheet.endStep(euclidEnd, phrase("Nothing remains, so %1 is the greatest common divisor.", a));
    sheet.setResult(a);
    sheet.walk.summary =
        plural(std::ssize(sheet.walk.steps) - 1, "%1 division (counted).", "%1 divisions (counted).");
}

void walkInverse(Sheet& sheet, const Operands& operands)
{
    const Integer& n = operands[1];
    requirePositiveModulus(n);
    sheet.list({&euclidLoop, &euclidStep, &extendedStep, &inverseEnd});
    sheet.walk.headings = {phrase("quotient q"), phrase("remainder"), phrase("x: A·x ≡ remainder")};
    std::array<Integer, 2> remainders{n, reduced(operands[0], n)};
    std::array<Integer, 2> xs{0, 1};
    sheet.addEntries(formula("N"), {{}, n, 0});
    int row = sheet.addEntries(formula("A"), {{}, remainders[1], 1});
    sheet.endGivens();
    while (remainders[1] != 0) {
        const Integer q = remainders[0] / remainders[1];
        const Text why = phrase("%1 − %2 · %3 is the next remainder, and %4 − %2 · (%5) the next x.",
                                remainders[0], q, remainders[1], xs[0], xs[1]);
        remainders = {remainders[1], remainders[0] - q * remainders[1]};
        xs = {xs[1], xs[0] - q * xs[1]};
        row = sheet.addEntries({}, {q, remainders[1], xs[1]});
        sheet.endStep(extendedStep, why, {{row - 2, 1}, {row - 1, 1}, {row - 2, 2}, {row - 1, 2}});
    }
    if (remainders[0] != 1) {
        throw InputError(phrase("%1 has no inverse modulo %2, since they share the factor %3; try %4.",
                                operands[0], n, remainders[0], coprimeFrom(operands[0], n)));
    }
    sheet.addEntries(formula("1/A"), {{}, {}, reduced(xs[0], n)});
    sheet.endStep(inverseEnd, phrase("A · (%1) ≡ 1, and modulo N that x is %2.", xs[0], reduced(xs[0], n)),
                  {{row - 1, 1}, {row - 1, 2}});
    sheet.setResult(reduced(xs[0], n));
    sheet.walk.summary =
        plural(std::ssize(sheet.walk.steps) - 1, "%1 division (counted).", "%1 divisions (counted).");
}

void walkJacobi(Sheet& sheet, const Operands& operands)
{
    Integer a = operands[0];
    Integer n = operands[1];
    if (n < 1 || n % 2 == 0) {
        throw InputError(
            phrase("The Jacobi symbol needs an odd, positive N, and %1 is not; try %2.", n, abs(n) | 1));
    }
    sheet.list({&jacobiReduce, &jacobiTwo, &jacobiFlip, &jacobiEnd});
    sheet.walk.headings = {phrase("sign"), formula("a"), formula("n")};
    int sign = 1;
    const auto record = [&] { sheet.addEntries({}, {formula(sign > 0 ? "+" : "−"), a, n}); };
    record();
    sheet.endGivens();
    while (a != 0) {
        const Line* rule = &jacobiReduce;
        Text why = phrase("Only a modulo n matters.");
        if (a < 0 || a >= n) {
            a = reduced(a, n);
        } else if (const auto twos = static_cast<int>(lsb(a)); twos > 0) {
            const bool isMinus = n % 8 == 3 || n % 8 == 5;
            sign *= isMinus && twos % 2 == 1 ? -1 : 1;
            a >>= twos;
            rule = &jacobiTwo;
            why = phrase("2^{%1} comes out. n is %2 modulo 8, so each 2 gives %3.", twos, n % 8,
                         isMinus ? -1 : 1);
        } else {
            const bool flips = a % 4 == 3 && n % 4 == 3;
            sign *= flips ? -1 : 1;
            std::swap(a, n);
            rule = &jacobiFlip;
            why =
                flips
                    ? phrase(
                          "By reciprocity they change places, and the sign flips, since both are 3 modulo 4.")
                    : phrase("By reciprocity they change places. One is 1 modulo 4, so the sign stays.");
        }
        record();
        sheet.endStep(*rule, why);
    }
    sheet.endStep(jacobiEnd, n == 1 ? phrase("n is down to 1, so the sign is the answer.")
                                    : phrase("They share the factor %1, so the symbol is 0.", n));
    sheet.setResult(n == 1 ? sign : 0);
    sheet.walk.summary = phrase("No factoring was needed.");
}

void walkCrt(Sheet& sheet, const Operands& operands)
{
    const auto& [c, p, q, d] = std::tie(operands[0], operands[1], operands[2], operands[3]);
    constexpr int mostBits = 8192;
    const auto isPrime = [](const Integer& x) {
        return x > 1 && bitLength(x) <= mostBits && mpz_probab_prime_p(raw(x), 1) != 0;
    };
    if (p == q || d < 0 || !isPrime(p) || !isPrime(q)) {
        throw InputError(phrase("Shortening D needs two different primes P and Q, within the limit of %1 "
                                "bits, and D ≥ 0; try 2790 61 53 2753.",
                                mostBits));
    }
    sheet.list({&shortenExponent, &halfPower, &coefficient, &garnerDigit, &garnerSum});
    sheet.walk.headings = {phrase("modulo p"), phrase("modulo q")};
    sheet.addEntries(phrase("prime"), {p, q});
    sheet.endGivens();

    // A multiple of p − 1 must not shrink to 0, or a multiple of p would give 1.
    const auto shortened = [&d = d](const Integer& prime) { return d == 0 ? d : (d - 1) % (prime - 1) + 1; };
    sheet.addEntries(phrase("exponent"), {shortened(p), shortened(q)});
    sheet.endStep(shortenExponent,
                  phrase("By Fermat's theorem, powers repeat every p − 1, so dp = %1 and dq = %2.",
                         shortened(p), shortened(q)));
    const Integer mp = powm(reduced(c, p), shortened(p), p);
    const Integer mq = powm(reduced(c, q), shortened(q), q);
    const int halves = sheet.addEntries(phrase("power"), {mp, mq});
    sheet.endStep(halfPower, phrase("Half the exponent on half the digits gives m_{p} = %1 and m_{q} = %2, "
                                    "each for an eighth of the work.",
                                    mp, mq));
    const Integer qInverse = inverse(q, p);
    sheet.addEntries(formula("qInv"), {qInverse});
    sheet.endStep(coefficient, phrase("%1 · %2 ≡ 1 modulo p. It is kept with the key.", q, qInverse));
    const Integer h = reduced((mp - mq) * qInverse, p);
    sheet.addEntries(formula("h"), {h});
    sheet.endStep(
        garnerDigit,
        phrase("m_{q} is right modulo q. Adding %1 times q keeps that, and makes it right modulo p too.", h),
        {{halves, 0}, {halves, 1}});
    sheet.addEntries(formula("m"), {mq + h * q});
    sheet.endStep(garnerSum, phrase("%1 + %2 · %3 = %4.", mq, h, q, mq + h * q));
    sheet.setResult(mq + h * q);
    sheet.walk.summary = phrase("That is C^{D} mod PQ, by Garner's recombination.");
}

} // namespace expound
