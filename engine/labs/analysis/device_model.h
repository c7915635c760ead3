#pragma once

#include "engine/power/methods/method.h"

#include <cstdint>

namespace expound {

// What everyone knows about the simulated device: its design, but not its key. docs/leakage.md states the
// model.

using Word = std::uint32_t;
inline constexpr int wordBits = 32;

namespace ticks {
inline constexpr int squaring = 100;
inline constexpr int multiplication = 125;
inline constexpr int subtraction = 10;
inline constexpr int idleSample = 10;
} // namespace ticks

/// The mean power of a busy sample. An idle one has 0.
inline constexpr double busyLevel = wordBits / 2.0;
inline constexpr int idleSamples = 2;
inline constexpr int mostDelaySamples = 3;

/// One sample for each word of the result, and half as many more for anything but a squaring.
constexpr int burstLength(Action action, int words)
{
    return action == Action::Square ? words : words + (words + 1) / 2;
}

struct Defences {
    bool randomDelay = false;
    bool constantTime = false;
    bool baseBlinding = false;
    bool exponentBlinding = false;

    bool operator==(const Defences&) const = default;
};

/// All that an analysis may know, besides its observations.
struct PublicValues {
    Integer n;
    Integer e;
    /// The length of the secret exponent.
    int bits;
    /// With every parameter set.
    MethodSpec method;
    Defences defences;

    int words() const { return (bitLength(n) + wordBits - 1) / wordBits; }

    /// Whether d undoes e, which anyone can try.
    bool decrypts(const Integer& d) const
    {
        const Integer message = n / 3;
        return powm(powm(message, e, n), d, n) == message;
    }
};

using PowerTrace = std::vector<float>;

/// What is seen of many runs, each on a base that the observer chose. An analysis gets times or traces.
struct Observations {
    std::vector<Integer> bases;
    std::vector<double> times;
    std::vector<PowerTrace> traces;
};

} // namespace expound
