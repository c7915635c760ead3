#pragma once

#include "engine/core/integer.h"

#include <string_view>
#include <vector>

namespace expound {

/// The indices of the two earlier elements that an element is the sum of.
struct Summands {
    int larger;
    int smaller;

    bool isDoubling() const { return larger == smaller; }
};

/// Element 0 is 1, and element i + 1 is the sum that entry i names.
using AdditionChain = std::vector<Summands>;

/// Finds each element's summands, as a doubling if it can be one.
/// Throws an InputError that names the first wrong element.
AdditionChain chainThrough(const std::vector<Integer>& elements);

/// A typed chain's elements, parted by dashes, commas, spaces or arrows, and checked as above.
std::vector<Integer> parseChain(std::string_view typed);

} // namespace expound
