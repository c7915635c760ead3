#include "engine/power/arithmetic/montgomery.h"

namespace expound {

namespace {

/// From here on, GMP's subquadratic products beat the loop over limbs.
constexpr int longModulusLimbs = 144;

/// R is a power of 2^64 even where limbs are shorter, so that every platform shows the same residues.
int limbsOfResidue(const Integer& n)
{
    constexpr int wordBits = 64;
    return (bitLength(n) + wordBits - 1) / wordBits * (wordBits / limbBits);
}

} // namespace

Montgomery::Montgomery(const Integer& n)
    : MontgomeryForm(n, limbBits, limbsOfResidue(n), limbsOfResidue(n)), product_(2UL * size())
{
    if (size() >= longModulusLimbs) {
        const Integer r = powerOfTwo(*montgomeryShift());
        wholeInverse_ = digitsOf(r - inverse(n, r));
        scratch_.resize(3UL * size());
    }
}

void Montgomery::square(Limb* out, const Limb* a)
{
    mpn_sqr(product_.data(), a, size());
    reduce(out);
}

void Montgomery::multiply(Limb* out, const Limb* a, const Limb* b)
{
    mpn_mul_n(product_.data(), a, b, size());
    reduce(out);
}

void Montgomery::reduce(Limb* out)
{
    const Limb carry = wholeInverse_.empty() ? cancelLimbByLimb(out) : cancelAtOnce(out);
    if (carry != 0) {
        mpn_sub_n(out, out, n(), size());
    }
}

Limb Montgomery::cancelLimbByLimb(Limb* out)
{
    Limb* const t = product_.data();
    const int count = size();
    const Limb factor = negativeInverse();
    for (int i = 0; i < count; ++i) {
        // The cancelled limb is free to keep the row's carry, which belongs `count`
        // limbs higher.
        t[i] = mpn_addmul_1(t + i, n(), count, t[i] * factor);
    }
    return mpn_add_n(out, t + count, t, count);
}

Limb Montgomery::cancelAtOnce(Limb* out)
{
    Limb* const quotient = scratch_.data();
    Limb* const multiple = quotient + size();
    mpn_mul_n(quotient, product_.data(), wholeInverse_.data(), size());
    mpn_mul_n(multiple, quotient, n(), size());
    const Limb carry = mpn_add_n(multiple, multiple, product_.data(), 2L * size());
    mpn_copyi(out, multiple + size(), size());
    return carry;
}

} // namespace expound
