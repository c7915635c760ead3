#include "engine/power/core/integer.h"

#include "engine/power/core/input_error.h"

#include <algorithm>
#include <cmath>

namespace expound {

int bitLength(const Integer& x)
{
    return x == 0 ? 0 : static_cast<int>(mpz_sizeinbase(raw(x), 2));
}

int countOnes(const Integer& x)
{
    return static_cast<int>(mpz_popcount(raw(abs(x))));
}

Integer powerOfTwo(int exponent)
{
    return Integer(1) << exponent;
}

double binaryLogarithm(const Integer& x)
{
    long exponent = 0;
    const double mantissa = mpz_get_d_2exp(&exponent, raw(x));
    return std::log2(mantissa) + static_cast<double>(exponent);
}

int smallFactorOf(const Integer& n, int bound)
{
    for (int p = 2; p < bound && n >= 1LL * p * p; p += p == 2 ? 1 : 2) {
        if (mpz_divisible_ui_p(raw(n), p) != 0) {
            return p;
        }
    }
    return 0;
}

void requirePositiveModulus(const Integer& n)
{
    if (n <= 0) {
        throw InputError(phrase("The modulus is %1, but it must be positive; use 1 or more.", n),
                         Culprit::Modulus);
    }
}

Integer reduced(const Integer& x, const Integer& n)
{
    Integer remainder;
    mpz_mod(raw(remainder), raw(x), raw(n));
    return remainder;
}

Integer coprimeFrom(Integer x, const Integer& n)
{
    while (gcd(x, n) != 1) {
        ++x;
    }
    return x;
}

Integer inverse(const Integer& g, const Integer& n)
{
    Integer result;
    if (mpz_invert(raw(result), raw(g), raw(n)) == 0) {
        throw InputError(phrase("The base has no inverse modulo %1, since they share the factor %2. "
                                "Choose a base that shares none, such as %3.",
                                n, gcd(g, n), coprimeFrom(reduced(g, n), n)),
                         Culprit::Base);
    }
    return result;
}

Integer withBitFlipped(const Integer& x, int bit)
{
    const Integer magnitude = abs(x) ^ powerOfTwo(bit);
    return x < 0 ? -magnitude : magnitude;
}

std::string binaryDigits(const Integer& x)
{
    std::string digits(mpz_sizeinbase(raw(x), 2) + 2, '\0');
    mpz_get_str(digits.data(), 2, raw(x));
    digits.resize(digits.find('\0'));
    return digits;
}

std::string elided(const Integer& x, int room)
{
    if (room >= 20 && mpz_fits_slong_p(raw(x)) != 0) {
        return std::to_string(mpz_get_si(raw(x)));
    }
    const int kept = std::max(2, room / 3);
    // Writing out a middle that is then dropped would be most of the cost of a long table.
    constexpr int worthSkipping = 150;
    if (const int length = static_cast<int>(mpz_sizeinbase(raw(x), 10)); length - worthSkipping > room) {
        // That length may be 1 too large, so the head has `kept` digits or one more.
        const Integer head = x / pow(Integer(10), length - kept - 1);
        const Integer tailBound = pow(Integer(10), kept);
        return head.str().substr(0, kept) + "…" + (abs(x) % tailBound + tailBound).str().substr(1);
    }
    std::string digits = x.str();
    if (std::ssize(digits) <= room) {
        return digits;
    }
    return digits.substr(0, kept) + "…" + digits.substr(digits.size() - kept);
}

} // namespace expound
