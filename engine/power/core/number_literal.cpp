#include "engine/power/core/number_literal.h"

#include "engine/power/core/input_error.h"
#include "engine/power/core/limits.h"
#include "engine/power/core/unicode.h"

#include <algorithm>
#include <array>

namespace expound::literal {
namespace {

using View = std::u32string_view;

constexpr int largestRadix = 36;
constexpr View decimalGroupMarks = U", '";

bool isAlphanumeric(char32_t c)
{
    return isDigit(c) || isLetter(c);
}
bool isInsideLiteral(char32_t c)
{
    return isAlphanumeric(c) || c == U'_' || c == U' ' || c == U'\n' || isOneOf(c, U",'.:");
}
char32_t lowered(char32_t c)
{
    return isLetter(c) ? c | 0x20 : c;
}
int digitValue(char32_t c)
{
    return static_cast<int>(isDigit(c) ? c - U'0' : lowered(c) - U'a' + 10);
}
bool isHexadecimal(char32_t c)
{
    return isAlphanumeric(c) && digitValue(c) < 16;
}
Text quote(View text)
{
    return inQuotes(toUtf8(text));
}

/// Takes the longest stretch that could be one number, without the spaces after it.
View takeStretch(View& rest)
{
    View stretch(rest.begin(), std::ranges::find_if_not(rest, isInsideLiteral));
    stretch = stretch.substr(0, stretch.find_last_not_of(U" \n") + 1);
    rest.remove_prefix(stretch.size());
    return stretch;
}

/// Takes the digits of `alphabet`, which spells 0 to 9, and gives them as plain ones.
std::u32string takeDigits(View& rest, View alphabet)
{
    std::u32string digits;
    for (; !rest.empty() && isOneOf(rest[0], alphabet.substr(0, 10)); rest.remove_prefix(1)) {
        digits += scriptableSigns[alphabet.find(rest[0])];
    }
    return digits;
}

/// `marks` are the characters that may stand between digits.
Integer convert(View text, int radix, View marks)
{
    std::string digits;
    for (const char32_t c : text) {
        if (isAlphanumeric(c) && digitValue(c) < radix) {
            digits += static_cast<char>(c);
        } else if (c != U'\n' && !isOneOf(c, marks)) {
            throw InputError(phrase("%1 is not a digit in base %2; remove it from %3.", quote({&c, 1}), radix,
                                    quote(text)));
        }
    }
    if (digits.empty()) {
        throw InputError(phrase("The digits in base %1 are missing; add them.", radix));
    }
    if (!isAlphanumeric(text.front()) || !isAlphanumeric(text.back())) {
        throw InputError(
            phrase("A separator must stand between two digits; remove the stray one from %1.", quote(text)));
    }
    const std::size_t significant = digits.size() - std::min(digits.find_first_not_of('0'), digits.size());
    if (significant > limits::intermediateBits) {
        refuseAsTooLarge();
    }
    Integer value;
    mpz_set_str(raw(value), digits.c_str(), radix);
    return value;
}

/// Commas, spaces or apostrophes, of one kind, group in threes. A line may break anywhere, also in place of
/// one.
bool groupsInThrees(View text)
{
    const std::size_t first = text.find_first_of(decimalGroupMarks);
    if (first == View::npos) {
        return true;
    }
    int digitsAfter = 0;
    int run = 0;
    for (auto c = text.rbegin(); c != text.rend(); ++c) {
        if (isDigit(*c)) {
            ++digitsAfter;
            if (++run > 3) {
                return false;
            }
        } else if (*c == U'\n') {
            run = digitsAfter % 3 == 0 ? 0 : run;
        } else if (*c != U'_') {
            const bool lineBreakFollows = c != text.rbegin() && *(c - 1) == U'\n';
            if (*c != text[first] || digitsAfter % 3 != 0 || (run == 0 && !lineBreakFollows)) {
                return false;
            }
            run = 0;
        }
    }
    return !text.starts_with(U"0,");
}

[[noreturn]] void refuseLetters(View text)
{
    const std::size_t at = std::ranges::find_if(text, isLetter) - text.begin();
    const View before = text.substr(0, at);
    const View after = text.substr(at + 1);
    const auto onlyDigits = [](View part) { return !part.empty() && std::ranges::all_of(part, isDigit); };
    if (lowered(text[at]) == U'e' && onlyDigits(before) && onlyDigits(after) && text.size() < 12) {
        throw InputError(
            phrase("%1 is ambiguous: for a power of ten write %2*10^%3, for hexadecimal write 0x%4.",
                   quote(text), toUtf8(before), toUtf8(after), toUtf8(text)));
    }
    if (std::ranges::all_of(text, [](char32_t c) { return !isLetter(c) || isHexadecimal(c); })) {
        const bool showable = text.size() <= 20 && std::ranges::all_of(text, isAlphanumeric);
        throw InputError(phrase("%1 has letters; for hexadecimal write 0x%2.", quote(text),
                                showable ? toUtf8(text) : "…"));
    }
    const char32_t letter =
        *std::ranges::find_if(text, [](char32_t c) { return isLetter(c) && !isHexadecimal(c); });
    if (isOneOf(letter, U"OoIl") && std::ranges::any_of(text, isDigit)) {
        throw InputError(phrase("%1 has the letter %2; if you mean the digit, write %3.", quote(text),
                                toUtf8({&letter, 1}), lowered(letter) == U'o' ? 0 : 1));
    }
    throw InputError(
        phrase("%1 is not a number; write digits, or an expression such as 2^16+1.", quote(text)));
}

Integer decimal(View text)
{
    if (std::ranges::any_of(text, isLetter)) {
        refuseLetters(text);
    }
    if (text.find(U'.') != View::npos) {
        throw InputError(
            phrase("%1 has a point, which may mark a fraction or thousands; write a whole number without it.",
                   quote(text)));
    }
    Integer value = convert(text, 10, U"_, '");
    if (!groupsInThrees(text)) {
        throw InputError(phrase(
            "%1 is not a whole number in groups of three digits; remove its commas, spaces or apostrophes.",
            quote(text)));
    }
    return value;
}

/// Bytes in hexadecimal, as `openssl rsa -text` prints them.
Integer bytes(View text)
{
    if (text.back() == U':') {
        throw InputError(phrase(
            "%1 ends in a colon, so a line may be missing; add the rest or remove the colon.", quote(text)));
    }
    for (View rest = text; !rest.empty();) {
        const View group = rest.substr(0, rest.find(U':'));
        if (std::ranges::count_if(group, isAlphanumeric) != 2) {
            throw InputError(
                phrase("In %1, colons must part pairs of hexadecimal digits, as in 2d:9e.", quote(text)));
        }
        rest.remove_prefix(std::min(rest.size(), group.size() + 1));
    }
    return convert(text, 16, U": ");
}

Integer inRadix(View text, View radixDigits)
{
    const Integer radix = convert(radixDigits, 10, U"");
    if (radix < 2 || radix > largestRadix) {
        throw InputError(phrase("There is no base %1; use one from 2 to %2.", radix, largestRadix));
    }
    return radix == 10 ? decimal(text) : convert(text, radix.convert_to<int>(), U"_ ");
}

bool skipSign(View& rest, char32_t sign)
{
    const bool found = rest.starts_with(sign);
    rest.remove_prefix(found ? 1 : 0);
    return found;
}

/// Takes ₂, ₍₂₎, _2, _{2}, _(2) or _{(2)}, and gives its digits. If there is none, takes and gives nothing.
std::u32string takeSubscript(View& rest)
{
    View ahead = rest;
    const bool isTyped = skipSign(ahead, U'_');
    const bool hasBrace = isTyped && skipSign(ahead, U'{');
    const bool hasBracket = skipSign(ahead, isTyped ? U'(' : U'₍');
    std::u32string digits = takeDigits(ahead, isTyped ? scriptableSigns : loweredSigns);
    if (digits.empty() || (hasBracket && !skipSign(ahead, isTyped ? U')' : U'₎')) ||
        (hasBrace && !skipSign(ahead, U'}'))) {
        return {};
    }
    rest = ahead;
    return digits;
}

bool hasRadixPrefix(View text)
{
    return text.size() >= 2 && text[0] == U'0' && isOneOf(lowered(text[1]), U"xb");
}

/// Whether the underscore between these brings a base, as in 101101_2, and does not just group, as in 11_678.
bool isBareSubscript(View digits, View after)
{
    if (digits.empty() || hasRadixPrefix(digits) || after.empty() || after.size() > 2 || after[0] == U'0' ||
        !std::ranges::all_of(after, isDigit)) {
        return false;
    }
    if (std::ranges::any_of(digits, isLetter)) {
        return true;
    }
    if (const std::size_t earlier = digits.rfind(U'_');
        earlier != View::npos && digits.size() - earlier - 1 <= after.size()) {
        return false;
    }
    const int radix = convert(after, 10, U"").convert_to<int>();
    const auto fits = [radix](char32_t c) { return !isDigit(c) || digitValue(c) < radix; };
    return radix == 2 || radix == 8 || (radix > 2 && radix <= 16 && std::ranges::all_of(digits, fits));
}

/// How much of the stretch is one number: in 61 x 53, what stands before the x.
std::size_t lengthBeforeTimes(View stretch)
{
    const std::size_t at = stretch.find_first_of(U"xX");
    if (at == View::npos) {
        return stretch.size();
    }
    const View before = stretch.substr(0, at);
    const View after = stretch.substr(std::min(stretch.size(), stretch.find_first_not_of(U' ', at + 1)));
    const bool multiplies = before.find_first_not_of(U"0 ") != View::npos &&
                            std::ranges::none_of(before, isLetter) && (after.empty() || isDigit(after[0])) &&
                            after.find(U'_') == View::npos;
    return multiplies ? before.find_last_not_of(U" \n") + 1 : stretch.size();
}

/// Without the suffix by which C, Java, Python 2 or JavaScript marks a long number. A lone l may be a
/// misread 1.
View withoutTypeSuffix(View text)
{
    constexpr std::array<View, 9> suffixes{U"ULL", U"ull", U"LL", U"UL", U"ul", U"L", U"U", U"u", U"n"};
    for (const View suffix : suffixes) {
        if (text.size() > suffix.size() && text.ends_with(suffix)) {
            const View digits = text.substr(0, text.size() - suffix.size());
            return isDigit(digits.back()) || (hasRadixPrefix(digits) && isHexadecimal(digits.back())) ? digits
                                                                                                      : text;
        }
    }
    return text;
}

} // namespace

Integer read(View& rest)
{
    const View start = rest;
    View text = takeStretch(rest);
    if (const std::u32string radix = takeSubscript(rest); !radix.empty()) {
        return inRadix(text, radix);
    }
    text = text.substr(0, lengthBeforeTimes(text));
    rest = start.substr(text.size());
    if (const std::size_t mark = text.rfind(U'_'); mark != View::npos) {
        const View digits = text.substr(0, mark);
        const View after = text.substr(mark + 1);
        View ahead = start.substr(mark);
        if (const std::u32string radix = takeSubscript(ahead);
            !radix.empty() && (after.empty() || isBareSubscript(digits, after))) {
            rest = ahead;
            return inRadix(digits.substr(0, digits.find_last_not_of(U' ') + 1), radix);
        }
    }
    if (text.find(U':') != View::npos) {
        return bytes(text);
    }
    text = withoutTypeSuffix(text);
    if (hasRadixPrefix(text)) {
        const View digits = text.substr(std::min(text.size(), text.find_first_not_of(U" \n", 2)));
        return convert(digits, lowered(text[1]) == U'x' ? 16 : 2, U"_ ");
    }
    return decimal(text);
}

std::optional<Integer> readBracketed(View& rest)
{
    View ahead = rest;
    const bool isBrace = skipSign(ahead, U'{');
    if (!isBrace && !skipSign(ahead, U'(')) {
        return std::nullopt;
    }
    skipSign(ahead, U' ');
    const View text = takeStretch(ahead);
    skipSign(ahead, U' ');
    if (text.empty() || !skipSign(ahead, isBrace ? U'}' : U')')) {
        return std::nullopt;
    }
    const std::u32string radix = takeSubscript(ahead);
    if (radix.empty()) {
        return std::nullopt;
    }
    rest = ahead;
    return inRadix(text, radix);
}

std::optional<Integer> readRaised(View& rest)
{
    const std::u32string digits = takeDigits(rest, raisedSigns);
    return digits.empty() ? std::nullopt : std::optional(convert(digits, 10, U""));
}

void refuseAsTooLarge()
{
    throw InputError(
        phrase("That is too large: the limit is %1 bits for a number, and %2 inside an expression.",
               limits::numberBits, limits::intermediateBits));
}

} // namespace expound::literal
