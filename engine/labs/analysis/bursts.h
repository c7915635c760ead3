#pragma once

#include "engine/labs/analysis/device_model.h"

namespace expound {

/// A stretch of a trace in which the device works on one operation.
struct Burst {
    int start;
    int length;
    Action action;
};

/// Cuts a trace into the short and long bursts that fit its samples best. It is not told where any begins.
std::vector<Burst> findBursts(const PowerTrace& trace, int words, bool mayBeDelayed);

/// "SSMS"
std::string lettersOf(const std::vector<Burst>& bursts);

/// The samples that one operation takes in a realigned trace.
constexpr int realignedPitch(int words)
{
    return burstLength(Action::Multiply, words) + idleSamples;
}

/// Moves burst i to sample i·realignedPitch(), which undoes random delays.
PowerTrace realigned(const PowerTrace& trace, int words);

} // namespace expound
