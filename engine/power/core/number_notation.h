#pragma once

#include <string>
#include <string_view>
#include <vector>

// What surrounds a number when it is pasted: typeset signs, LaTeX, names and quotation marks.
namespace expound::notation {

/// Gives each sign one spelling. A line break swallows its backslash and the white space around it.
std::u32string tidied(std::u32string_view typed);

struct Statement {
    /// Tidied expressions that are said to be equal, as 61*53 and 3233 in n = pq = 61·53 = 3233. At least
    /// one.
    std::vector<std::u32string> values;
    /// Whether it is openssl's Modulus=…, whose digits have been given their 0x.
    bool isOpensslModulus = false;
};

/// Throws InputError.
Statement statementIn(std::string_view typed);

} // namespace expound::notation
