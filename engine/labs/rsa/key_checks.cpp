#include "engine/labs/rsa/key_checks.h"

#include "engine/labs/rsa/key.h"
#include "engine/power/core/input_error.h"

#include <optional>

namespace expound {

void requirePrime(const Integer& x, const char* name, const Progress& progress)
{
    constexpr int rounds = 25;
    if (x < 2 || bitLength(x) > mostKeyBits / 2) {
        throw InputError(
            phrase("%1 must be a prime, from 2 to the limit of %2 bits.", formula(name), mostKeyBits / 2));
    }
    if (mpz_probab_prime_p(raw(x), rounds) != 0) {
        return;
    }
    Integer next;
    mpz_nextprime(raw(next), raw(bitLength(x) <= 1024 ? x : Integer(60)));
    const std::optional<Integer> divisor = findDivisor(x, progress);
    throw InputError(divisor
                         ? phrase("%1 = %2 is not prime, since %3 divides it, and φ would be wrong; try %4.",
                                  formula(name), x, *divisor, next)
                         : phrase("%1 = %2 fails the prime test, though no small divisor shows; try %3.",
                                  formula(name), x, next));
}

void requireDistinctPrimes(const Integer& p, const Integer& q)
{
    if (p == q) {
        throw InputError(phrase("p and q are equal, so a square root factors n, and φ is not (p − 1)(q − 1); "
                                "choose two different primes."));
    }
}

void requireHidingExponent(const Integer& e)
{
    if (e < 2) {
        throw InputError(phrase("e = %1 hides nothing; choose 3 or more.", e));
    }
}

void requireInverseModuloPhi(const Integer& exponent, const char* name, const Integer& phi)
{
    if (const Integer common = gcd(exponent, phi); common != 1) {
        throw InputError(
            phrase("%1 = %2 has no inverse modulo φ = %3, since they share the factor %4; try %1 = %5.",
                   formula(name), exponent, phi, common, coprimeFrom(exponent, phi)));
    }
}

} // namespace expound
