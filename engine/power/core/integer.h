#pragma once

// Qt's moc needs nothing from Boost, and is slow to read it.
#ifndef Q_MOC_RUN
#include <boost/multiprecision/gmp.hpp>
#endif

#include <string>

namespace expound {

using Integer = boost::multiprecision::number<boost::multiprecision::gmp_int, boost::multiprecision::et_off>;

inline mpz_ptr raw(Integer& x)
{
    return x.backend().data();
}
inline mpz_srcptr raw(const Integer& x)
{
    return x.backend().data();
}

/// The number of bits of |x|; 0 for 0.
int bitLength(const Integer& x);

/// The number of 1 bits of |x|.
int countOnes(const Integer& x);

Integer powerOfTwo(int exponent);

/// Also for an x that no double can hold. Needs x > 0.
double binaryLogarithm(const Integer& x);

/// The least prime below `bound` that divides n and is not n itself; 0 if there is none.
int smallFactorOf(const Integer& n, int bound);

/// Throws an InputError unless n > 0.
void requirePositiveModulus(const Integer& n);

/// x mod n in 0..n-1, for a negative x too. Needs n > 0.
Integer reduced(const Integer& x, const Integer& n);

/// The first of x, x + 1, … that shares no factor with n. Needs n > 0.
Integer coprimeFrom(Integer x, const Integer& n);

/// g^-1 mod n. If there is none, throws an InputError that names the common factor.
Integer inverse(const Integer& g, const Integer& n);

/// x with the given bit of |x| flipped.
Integer withBitFlipped(const Integer& x, int bit);

std::string binaryDigits(const Integer& x);

/// x in decimal, with its middle left out if it is longer than `room` characters.
std::string elided(const Integer& x, int room = 20);

} // namespace expound
