#pragma once

namespace expound {

/// Operations, as counted in a plan; no formula gives them.
struct Cost {
    int squarings = 0;
    int multiplications = 0;
    int inversions = 0;

    int steps() const { return squarings + multiplications + inversions; }
    bool operator==(const Cost&) const = default;
};

} // namespace expound
