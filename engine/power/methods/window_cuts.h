#pragma once

#include "engine/power/plan/plan.h"

// How the methods with odd windows write their cutting down, and explain a cut.
namespace expound {

const Line& cutFromLine(Direction from);

/// "at a 0: take the whole run of zeros"
extern const Line takeZerosLine;

/// "at a 1: take w bits, or all that are left", as a whole rule and as the beginning of one.
extern const Line takeWidthLine;
extern const Line takeWidthThenLine;

const Line& giveBackLine(Direction from);

/// For a method whose windows keep all the bits that they take.
Text whyWholeWindow(const Partition& partition, const Window& window, const Bits& exponent);

/// For one whose windows give back the zeros that they took last.
Text whyTrimmedWindow(const Partition& partition, const Window& window, const Bits& exponent);

} // namespace expound
