#pragma once

#include "engine/labs/analysis/known_bits.h"
#include "engine/power/methods/window_mean.h"

#include <vector>

namespace expound {

/// The bits shared by all exponents whose nonzero windows have their lowest bits at exactly the marked
/// places. There is one mark for each bit, from place 0. None if no exponent fits.
std::optional<KnownBits> bitsUnderOddWindows(const std::vector<bool>& marks, const WindowRule& rule);

} // namespace expound
