#pragma once

#include "engine/power/core/integer.h"
#include "engine/power/core/progress.h"

#include <optional>
#include <vector>

namespace expound {

/// Pollard's rho needs about 2^20 steps for an n of this length.
inline constexpr int mostBitsFactored = 80;

struct Factorization {
    /// Ascending, each as often as it divides n.
    std::vector<Integer> primes;
    /// The square root of 1, other than ±1, that split n. 0 if n was split in another way.
    Integer rootOfOne;
};

// Each needs n > 1, and throws Cancelled.

/// For an n of up to mostBitsFactored bits.
Factorization factorBySearch(const Integer& n, const Progress& progress = {});

/// For any n, from a positive multiple of λ(n) such as φ or e·d − 1. Nothing if that turns out to be none.
std::optional<Factorization> factorByOrder(const Integer& n, const Integer& multiple,
                                           const Progress& progress = {});

} // namespace expound
