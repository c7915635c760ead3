#pragma once

#include "engine/power/core/integer.h"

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

std::vector<Integer> elementsOf(const AdditionChain& chain);

/// The same sums in ascending order, without repeated or unused numbers.
AdditionChain ascending(const AdditionChain& chain);

/// What parseChain() reads. A long element is written @i@j, for the sum of elements i and j.
std::string writeChain(const std::vector<Integer>& elements);

/// One line for each step, such as "t3 = t2 * t0".
std::string straightLineCode(const AdditionChain& chain);

/// A typed chain's elements, parted by dashes, commas, spaces or arrows, and checked as above.
std::vector<Integer> parseChain(std::string_view typed);

} // namespace expound
