#pragma once

#include "engine/power/core/integer.h"

#include <string>
#include <string_view>
#include <vector>

namespace expound {

inline constexpr int mostListedBlocks = 100'000;

/// Numbers parted by spaces, commas, semicolons or dashes, perhaps in brackets. Throws InputError.
std::vector<Integer> parseNumberList(std::string_view typed);

/// Parted by spaces.
std::string listedNumbers(const std::vector<Integer>& numbers);

} // namespace expound
