#include "engine/labs/walkthrough/algorithms.h"
#include "engine/labs/walkthrough/said.h"
#include "engine/power/core/input_error.h"

#include <tuple>

namespace expound {

namespace {

const Line shortenExponent{0, formula("d_{P} ← D mod (P − 1); d_{Q} ← D mod (Q − 1)")};
const Line keepExponent{1, phrase("in place of 0 take P − 1 or Q − 1, unless D = 0")};
const Line halfPower{0, phrase("m_{P} ← C to the d_{P}, mod P; likewise m_{Q}")};
const Line coefficient{0, formula("u ← Q^{-1} mod P")};
const Line garnerDigit{0, formula("h ← (m_{P} − m_{Q}) · u mod P")};
const Line garnerSum{0, formula("m ← m_{Q} + h · Q")};

} // namespace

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
    sheet.list({&shortenExponent, &keepExponent, &halfPower, &coefficient, &garnerDigit, &garnerSum});
    sheet.askFor(formula("%1^{%2} mod (%3 · %4)", said::factor(c), d, p, q));
    sheet.walk.headings = {phrase("modulo P"), phrase("modulo Q")};
    const int primes = sheet.addEntries(phrase("prime"), {p, q});
    sheet.endGivens(
        phrase("RSA decrypts C by computing m = C^{D} mod P·Q. Whoever knows the primes P and Q can "
               "compute it modulo each of them, with much shorter numbers. The Chinese remainder "
               "theorem (CRT) then joins the two results."));

    // A multiple of p − 1 must not shrink to 0, or a multiple of p would give 1.
    const auto shortened = [&d = d](const Integer& prime) { return d == 0 ? d : (d - 1) % (prime - 1) + 1; };
    const int exponents = sheet.addEntries(phrase("exponent"), {shortened(p), shortened(q)});
    sheet.endStep(
        shortenExponent,
        phrase("By Fermat's little theorem, the powers modulo a prime P repeat after P − 1 steps. So "
               "multiples of %1 can be taken off D = %2, which leaves d_{P} = %3. For Q, multiples "
               "of %4 leave d_{Q} = %5.",
               p - 1, d, shortened(p), q - 1, shortened(q)),
        {{primes, 0}, {primes, 1}});
    const Integer mp = powm(reduced(c, p), shortened(p), p);
    const Integer mq = powm(reduced(c, q), shortened(q), q);
    const int halves = sheet.addEntries(phrase("power"), {mp, mq});
    sheet.endStep(halfPower,
                  phrase("m_{P} = %1^{%2} mod %3 = %4, and m_{Q} = %1^{%5} mod %6 = %7. In a real key these "
                         "exponents and moduli are half as long as D and P·Q, so each power takes about an "
                         "eighth of the work.",
                         said::factor(c), shortened(p), p, mp, shortened(q), q, mq),
                  {{exponents, 0}, {exponents, 1}});
    const Integer u = inverse(q, p);
    const int inverseRow = sheet.addEntries(formula("u"), {u});
    sheet.endStep(
        coefficient,
        phrase("Joining them needs the inverse of Q modulo P. It is u = %1, since %2 · %1 mod %3 = 1. "
               "It does not depend on C, so a private key stores it, as qInv.",
               u, q, p),
        {{primes, 0}, {primes, 1}});
    const Integer h = reduced((mp - mq) * u, p);
    const int digitRow = sheet.addEntries(formula("h"), {h});
    sheet.endStep(
        garnerDigit,
        phrase("Every number m_{Q} + h·Q is right modulo Q. To be right modulo P too, h·Q must make "
               "up the difference m_{P} − m_{Q}. So h = (%1 − %2) · %3 mod %4 = %5.",
               mp, mq, u, p, h),
        {{halves, 0}, {halves, 1}, {inverseRow, 0}});
    const Integer m = mq + h * q;
    sheet.addEntries(formula("m"), {m});
    sheet.endStep(garnerSum,
                  phrase("m = %1 + %2 · %3 = %4. Check: %4 mod %5 = %6, and %4 mod %3 = %7. No other number "
                         "below P·Q has both these remainders.",
                         mq, h, q, m, p, m % p, m % q),
                  {{halves, 1}, {digitRow, 0}});
    sheet.setResult(m);
    sheet.walk.summary = phrase("This way of joining the two powers is Garner's formula.");
}

} // namespace expound
