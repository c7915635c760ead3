#pragma once

#include "engine/core/random.h"
#include "engine/rsa/primes.h"

namespace expound {

inline constexpr int usualPublicExponent = 65537;
inline constexpr int leastKeyBits = 512;
inline constexpr int mostKeyBits = 8192;

struct RsaKey {
    Integer n;
    Integer e;
    /// The inverse of e modulo λ(n).
    Integer d;
    std::vector<Integer> primes;
};

/// n has exactly `bits` bits, and e is 65537. Throws InputError and Cancelled.
RsaKey generateKey(int bits, const RandomBits& random, const Progress& progress = {});

/// The same key for the same seed and size, so it guards nothing.
RsaKey predictableKey(int bits, Seed seed, const Progress& progress = {});

} // namespace expound
