#pragma once

#include <string>
#include <string_view>

namespace expound {

/// A byte that is not UTF-8 becomes U+FFFD, so that it can never vanish from a number unnoticed.
std::u32string toUtf32(std::string_view utf8);
std::string toUtf8(std::u32string_view text);

// Each sign stands at the same place in all three.
inline constexpr std::u32string_view scriptableSigns = U"0123456789-";
inline constexpr std::u32string_view raisedSigns = U"⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
inline constexpr std::u32string_view loweredSigns = U"₀₁₂₃₄₅₆₇₈₉₋";

constexpr bool isOneOf(char32_t c, std::u32string_view set)
{
    return set.find(c) != std::u32string_view::npos;
}
constexpr bool isDigit(char32_t c)
{
    return c >= U'0' && c <= U'9';
}
constexpr bool isLetter(char32_t c)
{
    return (c >= U'a' && c <= U'z') || (c >= U'A' && c <= U'Z');
}
constexpr bool isControl(char32_t c)
{
    return c < 0x20 || (c >= 0x7F && c < 0xA0);
}
constexpr bool isLineBreak(char32_t c)
{
    return isOneOf(c, U"\n\r\u2028\u2029");
}
constexpr bool isSpace(char32_t c)
{
    return isOneOf(c, U" \t\u00A0\u202F\u205F\u3000") || (c >= 0x2000 && c <= 0x200A);
}

/// Marks that come along when text is copied or saved: byte order, zero width, direction, soft hyphen.
constexpr bool isInvisible(char32_t c)
{
    return isOneOf(c, U"\uFEFF\u00AD\u2060") || (c >= 0x200B && c <= 0x200F) || (c >= 0x202A && c <= 0x202E);
}

} // namespace expound
