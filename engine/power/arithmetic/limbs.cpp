#include "engine/power/arithmetic/limbs.h"

#include <algorithm>

namespace expound {

void toLimbs(std::span<Limb> out, const Integer& x)
{
    std::fill(std::copy_n(mpz_limbs_read(raw(x)), limbCount(x), out.begin()), out.end(), 0);
}

Limbs toLimbs(const Integer& x, int count)
{
    Limbs limbs(count);
    toLimbs(limbs, x);
    return limbs;
}

Integer fromLimbs(std::span<const Limb> limbs)
{
    Integer x;
    std::ranges::copy(limbs, mpz_limbs_write(raw(x), std::ssize(limbs)));
    mpz_limbs_finish(raw(x), std::ssize(limbs));
    return x;
}

} // namespace expound
