#include "engine/power/arithmetic/montgomery_form.h"

#include <algorithm>

namespace expound {

namespace {

/// Newton's iteration doubles the correct bits each time, and an odd number is
/// its own inverse modulo 8.
Limb inverseOfOdd(Limb odd)
{
    Limb inverse = odd;
    for (int correctBits = 3; correctBits < limbBits; correctBits *= 2) {
        inverse *= 2 - odd * inverse;
    }
    return inverse;
}

Limb lowBits(int count)
{
    return ~Limb{0} >> (limbBits - count);
}

} // namespace

MontgomeryForm::MontgomeryForm(const Integer& n, int digitBits, int digits, int size)
    : Arithmetic(n, size),
      digitBits_(digitBits),
      digits_(digits),
      n_(digitsOf(n)),
      negativeInverse_(-inverseOfOdd(n_[0]) & lowBits(digitBits)),
      one_(digitsOf(1)),
      plain_(size)
{
}

Limbs MontgomeryForm::digitsOf(const Integer& x) const
{
    Limbs digits(size());
    mpz_export(digits.data(), nullptr, -1, sizeof(Limb), 0, limbBits - digitBits_, raw(x));
    return digits;
}

void MontgomeryForm::enter(Limb* residue, const Integer& value)
{
    std::ranges::copy(digitsOf((value << *montgomeryShift()) % modulus()), residue);
}

Integer MontgomeryForm::leave(const Limb* residue)
{
    multiply(plain_.data(), residue, one_.data());
    for (int i = 1; i < digits_ && digitBits_ < limbBits; ++i) {
        plain_[i] += plain_[i - 1] >> digitBits_;
    }
    Integer value;
    mpz_import(raw(value), digits_, -1, sizeof(Limb), 0, limbBits - digitBits_, plain_.data());
    return value % modulus();
}

} // namespace expound
