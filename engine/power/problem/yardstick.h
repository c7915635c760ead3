#pragma once

#include "engine/power/problem/problem.h"

namespace expound {

/// The method that a solution's cost is set against, and what that takes for the same exponent.
struct Yardstick {
    enum class Kind { Binary, Naive };

    Kind kind = Kind::Binary;
    int squarings = 0;
    Integer multiplications;

    Integer products() const { return squarings + multiplications; }
};

/// Binary, but for the binary methods themselves, which are set against the naive one.
Yardstick yardstickFor(const Solution& solution);

} // namespace expound
