#include "engine/power/core/number_note.h"

#include "engine/power/core/number_notation.h"
#include "engine/power/core/number_parser.h"
#include "engine/power/core/unicode.h"

#include <string>

namespace expound {
namespace {

bool isDecimalDigits(std::string_view text)
{
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Leading zeros come from bytes or from bits.
Text noteOnLeadingZero(const std::string& digits, const Integer& value)
{
    if (digits.find_first_not_of("01") != std::string::npos) {
        return phrase("%1 is read as the decimal number %2. If it is hexadecimal, write %3.",
                      inQuotes(digits), value, inQuotes("0x" + digits));
    }
    return phrase("%1 is read as the decimal number %2. If it is hexadecimal, write %3; if binary, %4.",
                  inQuotes(digits), value, inQuotes("0x" + digits), inQuotes("0b" + digits));
}

/// For an underscore that was taken to group digits, where it might have brought a base.
Text noteOnUnderscore(const std::string& text, const Integer& value)
{
    const std::size_t mark = text.find('_');
    const std::string digits = text.substr(0, mark);
    const std::string radix = mark == std::string::npos ? "" : text.substr(mark + 1);
    if (!isDecimalDigits(digits) || !isDecimalDigits(radix) || radix.size() > 2 || radix[0] == '0' ||
        std::stoi(radix) < 2 || std::stoi(radix) > 36 || value < 10 || value != parseNumber(digits + radix)) {
        return {};
    }
    return phrase("%1 is read as the decimal number %2. If %3 is its base, write %4.", inQuotes(text), value,
                  radix, inQuotes(digits + "_{" + radix + "}"));
}

} // namespace

Text noteOnNumber(std::string_view typed)
{
    if (isDecimalDigits(typed) && typed.front() != '0') {
        return {};
    }
    try {
        const Integer value = parseNumber(typed);
        const notation::Statement statement = notation::statementIn(typed);
        const std::string text = toUtf8(statement.values.back());
        if (statement.isOpensslModulus) {
            const std::string digits = text.substr(2);
            return isDecimalDigits(digits) && value > 9
                       ? phrase("After Modulus= the digits are read as hexadecimal, as openssl prints them, "
                                "which "
                                "gives %1. If they are decimal, write %2 alone.",
                                value, inQuotes(digits))
                       : Text();
        }
        return isDecimalDigits(text) && text.front() == '0' && value > 9 ? noteOnLeadingZero(text, value)
                                                                         : noteOnUnderscore(text, value);
    } catch (const InputError&) {
        return {};
    }
}

} // namespace expound
