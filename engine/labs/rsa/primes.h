#pragma once

#include "engine/power/arithmetic/backend.h"
#include "engine/power/core/progress.h"

#include <optional>

namespace expound {

/// Gives a number that is uniform in 0..2^bits-1.
using RandomBits = std::function<Integer(int bits)>;

// Whether an odd n > 3 passes one round of a test to this base, on the fastest back end unless one is given.
bool passesFermat(const Integer& n, const Integer& base, const Backend* backend = nullptr);
bool passesSolovayStrassen(const Integer& n, const Integer& base, const Backend* backend = nullptr);
bool passesMillerRabin(const Integer& n, const Integer& base, const Backend* backend = nullptr);

struct PrimeSearch {
    RandomBits random;
    bool (*passes)(const Integer& n, const Integer& base, const Backend* backend) = passesMillerRabin;
    const Backend* backend = nullptr;
};

/// A prime in least..most that `accepts` takes. Needs least > 3, and such a prime to exist. Throws Cancelled.
Integer randomPrimeBetween(const Integer& least, const Integer& most,
                           const std::function<bool(const Integer&)>& accepts, const PrimeSearch& search,
                           const Progress& progress = {});

/// Of exactly `bits` bits with its top two set, so that two of them make a product of full length.
Integer randomPrime(int bits, const RandomBits& random, const Progress& progress = {});

/// A divisor of a composite n, if a short search finds one. Throws Cancelled.
std::optional<Integer> findDivisor(const Integer& n, const Progress& progress = {});

} // namespace expound
