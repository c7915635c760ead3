#pragma once

#include "engine/power/core/integer.h"

#include <optional>
#include <string_view>

// Single numbers within tidied text: its spaces are U+0020 and its line breaks U+000A, with no space
// beside them. Each reader removes what it read from the front of `rest`, and throws InputError.
namespace expound::literal {

/// Decimal, 0x…, 0b…, 2d:9e, 3233L, 1011_2 or 1011₂. `rest` must start with a digit or a letter.
Integer read(std::u32string_view& rest);

/// (1011)_2, {1011}_{2} or (1011)₂, if that is what `rest` starts with.
std::optional<Integer> readBracketed(std::u32string_view& rest);

/// Raised digits, as in 2²⁵⁵, if that is what `rest` starts with.
std::optional<Integer> readRaised(std::u32string_view& rest);

[[noreturn]] void refuseAsTooLarge();

} // namespace expound::literal
