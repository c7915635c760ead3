#pragma once

#include "engine/power/execution/stepper.h"

#include <map>

namespace expound {

/// A fixed-base method's digits, sorted by their present values.
struct Buckets {
    /// The largest value first. Each holds the positions of its digits, counted from the bottom. Zeros are
    /// left out.
    std::map<int, std::vector<int>, std::greater<>> byValue;
    /// The value being worked on, or 0.
    int current = 0;
};

Buckets bucketsAt(const Stepper& stepper);

} // namespace expound
