#pragma once

#include "engine/power/core/integer.h"

#include <limits>
#include <string>
#include <string_view>

namespace expound {

/// As text, a number is read as big-endian bytes.
enum class NumberNotation { Decimal, Hexadecimal, Text };

inline constexpr int everySign = std::numeric_limits<int>::max();

/// Beyond `room` signs, the middle is left out.
std::string inNotation(const Integer& number, NumberNotation notation, int room = everySign);

/// In quotation marks, with \xNN for each byte that cannot be shown.
std::string bytesAsText(std::string_view bytes, int room = everySign);

} // namespace expound
