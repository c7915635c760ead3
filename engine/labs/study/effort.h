#pragma once

#include "engine/power/arithmetic/backend.h"

// How long a study would take here, estimated within milliseconds from the time of a few multiplications.
namespace expound {

struct StudyEffort {
    /// For the keys, and whatever else comes before the timing.
    double preparingSeconds = 0;
    /// For one run of each row.
    double roundSeconds = 0;

    double seconds() const { return preparingSeconds + roundSeconds; }
};

double secondsPerProduct(int bits, const Backend& backend);

/// By sliding windows, for an exponent as long as the modulus.
double secondsPerPower(int bits, const Backend& backend);

/// The mean for a key of two primes. A single key may take a third of it, or three times as long.
double secondsPerKey(int bits, const Backend& backend);

} // namespace expound
