#pragma once

#include "engine/power/methods/parameter.h"
#include "engine/power/plan/partition.h"

namespace expound {

/// A 1 opens a window, which closes at `width` bits or after `zeros` zeros in a row.
/// With zeros = width this counts as the sliding window does from the top, and as CLNW from the bottom.
struct WindowRule {
    int width;
    int zeros;
    Direction from;
};

/// The exact mean of S + M, with the full odd table, over the exponents of exactly `bits` bits.
double meanOddWindowCount(int bits, const WindowRule& rule, Start start);

} // namespace expound
