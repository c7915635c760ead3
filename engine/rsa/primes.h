#pragma once

#include "engine/core/integer.h"
#include "engine/core/progress.h"

namespace expound {

/// Gives a number that is uniform in 0..2^bits-1.
using RandomBits = std::function<Integer(int bits)>;

/// Whether an odd n > 3 passes one round of the Miller–Rabin test to this base.
bool passesMillerRabin(const Integer& n, const Integer& base);

/// A prime of exactly `bits` >= 20 bits with its top two bits set, so that two of them make a product of full
/// length, and with p − 1 coprime to the prime `e`. Throws Cancelled.
Integer randomPrime(int bits, int e, const RandomBits& random, const Progress& progress = {});

} // namespace expound
