#pragma once

#include "engine/power/core/progress.h"
#include "engine/power/core/random.h"

namespace expound {

/// The textbook's d, for n = 3233.
inline constexpr int classroomSecret = 2753;
inline constexpr int leastSecretBits = 4;
inline constexpr int mostSecretBits = 4096;

/// An RSA key for the simulated device. n fills its words, since an empty word would look idle.
struct ToyKey {
    Integer n;
    Integer e;
    Integer d;
    Integer phi;
};

/// Four for a classroom key below 64 bits, so that its bursts can be seen.
int wordsForSecret(int bits);

/// d has exactly `bits` bits. Throws Cancelled.
ToyKey makeToyKey(int bits, Random& random, const Progress& progress = {});

/// For a given odd d below 2^63.
ToyKey makeToyKeyWith(const Integer& d, Random& random);

} // namespace expound
