#pragma once

#include "engine/power/methods/method.h"

namespace expound {

// What the fixed-base methods share.

extern const Parameter storeRadixParameter;

/// The lines of a raising by the binary method.
struct Raising {
    const Line& square;
    const Line& multiply;
};

/// target ← source^power for power >= 2, with the steps between in `scratch`.
void raise(PlanBuilder& plan, Register target, Register source, int power, Register scratch,
           const Raising& lines);

/// Cuts e into digits and stores g^(radix^i) for each. The registers come in the order of the windows, from
/// the top.
std::vector<Register> storePowers(PlanBuilder& plan, int radix, ScanOrder order, Register scratch);

} // namespace expound
