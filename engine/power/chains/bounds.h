#pragma once

#include "engine/power/core/integer.h"

namespace expound {

// On the length of a shortest chain for n >= 1.

/// Schönhage's bound, or the doublings plus the additions that the count of ones forces, whichever is more.
int chainLowerBound(const Integer& n);

/// The binary method's length.
inline int chainUpperBound(const Integer& n)
{
    return bitLength(n) + countOnes(n) - 2;
}

/// Brauer's log n + log n / log log n, which the length approaches for almost all n. Needs n >= 4.
double asymptoticChainLength(const Integer& n);

} // namespace expound
