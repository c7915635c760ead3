#pragma once

#include "engine/power/methods/method.h"

namespace expound {

// What the fixed-base methods share.

extern const Parameter storeRadixParameter;

/// target ← source^power for power >= 2, with the steps between in `scratch`. Its lines are listed by
/// storePowers. After the store, their sentences tell of the division that the plan is working on.
void raise(PlanBuilder& plan, Register target, Register source, int power, Register scratch);

/// Cuts e into digits and stores g^(radix^i) for each. The registers come in the order of the windows, from
/// the top.
std::vector<Register> storePowers(PlanBuilder& plan, int radix, ScanOrder order, Register scratch);

} // namespace expound
