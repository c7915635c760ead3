#pragma once

#include <array>
#include <string_view>

namespace expound {

// How a file spells the enumerations that have no id of their own, each in its enumeration's order.

inline constexpr std::array<std::string_view, 2> totientNames{"phi", "lambda"};
inline constexpr std::array<std::string_view, 3> messageKindNames{"number", "text", "bytes"};
inline constexpr std::array<std::string_view, 4> taskNames{"encrypt", "sign", "sign-then-encrypt", "decrypt"};

} // namespace expound
