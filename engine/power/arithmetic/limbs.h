#pragma once

#include "engine/power/core/integer.h"

#include <boost/align/aligned_allocator.hpp>

#include <span>
#include <vector>

namespace expound {

/// One word of a number. Numbers are stored with the lowest limb first.
using Limb = mp_limb_t;
inline constexpr int limbBits = GMP_NUMB_BITS;

/// Starts on a cache line, for the vector kernels.
using Limbs = std::vector<Limb, boost::alignment::aligned_allocator<Limb, 64>>;

inline int limbCount(const Integer& x)
{
    return static_cast<int>(mpz_size(raw(x)));
}

/// Writes x >= 0, which must fit, and zeros above it.
void toLimbs(std::span<Limb> out, const Integer& x);
Limbs toLimbs(const Integer& x, int count);
Integer fromLimbs(std::span<const Limb> limbs);

} // namespace expound
