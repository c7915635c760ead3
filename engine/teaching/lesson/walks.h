#pragma once

#include "engine/teaching/lesson/view.h"

namespace expound {

/// The topic on its own example.
ArithmeticView exampleWalk(const Topic& topic);

ArithmeticView viewOf(const WalkRequest& request);

/// Throws an InputError that names the operand to blame, and Cancelled.
Walkthrough walkOf(const ArithmeticView& view, const Progress& progress = {});

} // namespace expound
