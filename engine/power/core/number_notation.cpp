#include "engine/power/core/number_notation.h"

#include "engine/power/core/input_error.h"
#include "engine/power/core/unicode.h"

#include <algorithm>
#include <array>
#include <utility>

namespace expound::notation {
namespace {

using View = std::u32string_view;

constexpr View blanks = U" \n";
constexpr View hexadecimalDigits = U"0123456789ABCDEFabcdef";
constexpr std::size_t mostEqualSigns = 8;

char32_t plainForm(char32_t c)
{
    constexpr View typeset = U"−–‐‑×·⋅∙∗÷∕⁄‘’“”";
    constexpr View plain = U"----*****///\'\'\"\"";
    static_assert(typeset.size() == plain.size());
    if (const std::size_t at = typeset.find(c); at != View::npos) {
        return plain[at];
    }
    return isSpace(c) ? U' ' : isLineBreak(c) ? U'\n' : c;
}

View trimmed(View text)
{
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

struct LatexCommand {
    View name;
    View plain;
    /// For a command with an argument in braces: what its closing brace becomes.
    const char32_t* closing = nullptr;
};

constexpr const char32_t* endOfNumerator = U")/";

constexpr std::array<LatexCommand, 33> latexCommands{{
    {U"cdot", U"*"},
    {U"times", U"*"},
    {U"ast", U"*"},
    {U"div", U"/"},
    {U"_", U"_"},
    {U"{", U"{"},
    {U"}", U"}"},
    {U",", U" "},
    {U";", U" "},
    {U":", U" "},
    {U" ", U" "},
    {U"!", U""},
    {U"(", U""},
    {U")", U""},
    {U"[", U""},
    {U"]", U""},
    {U"left", U""},
    {U"right", U""},
    {U"big", U""},
    {U"bigl", U""},
    {U"bigr", U""},
    {U"Big", U""},
    {U"displaystyle", U""},
    {U"text", U"", U""},
    {U"texttt", U"", U""},
    {U"textbf", U"", U""},
    {U"mathrm", U"", U""},
    {U"mathtt", U"", U""},
    {U"mathbf", U"", U""},
    {U"num", U"", U""},
    {U"frac", U"((", endOfNumerator},
    {U"dfrac", U"((", endOfNumerator},
    {U"tfrac", U"((", endOfNumerator},
}};

/// Rewrites the commands that it knows. The others stay, to be refused by name, or to be dropped as names.
class LatexRewriter {
public:
    explicit LatexRewriter(View latex) : rest_(latex) {}

    std::u32string plain() &&
    {
        while (!rest_.empty()) {
            if (accept(U"{,}")) {
                plain_ += U',';
            } else if (accept(U"{")) {
                open(U"{", U"}");
            } else if (!closings_.empty() && accept(U"}")) {
                close();
            } else if (!acceptCommand()) {
                plain_ += rest_.front();
                rest_.remove_prefix(1);
            }
        }
        if (!closings_.empty()) {
            throw InputError(phrase("A bracket is never closed; add %1.", inQuotes("}")));
        }
        return std::move(plain_);
    }

private:
    bool accept(View signs)
    {
        const bool found = rest_.starts_with(signs);
        rest_.remove_prefix(found ? signs.size() : 0);
        return found;
    }

    void open(View opening, View closing)
    {
        plain_ += opening;
        closings_.push_back(closing);
    }

    void close()
    {
        const View closing = closings_.back();
        closings_.pop_back();
        plain_ += closing;
        if (closing == endOfNumerator && (accept(U"{") || accept(U" {"))) {
            open(U"(", U"))");
        }
    }

    bool acceptCommand()
    {
        if (rest_.front() != U'\\') {
            return false;
        }
        const View after = rest_.substr(1);
        const std::size_t letters = std::ranges::find_if_not(after, isLetter) - after.begin();
        const View name = after.substr(0, std::max<std::size_t>(letters, 1));
        const auto command = std::ranges::find(latexCommands, name, &LatexCommand::name);
        if (command == latexCommands.end() ||
            (command->closing != nullptr && !after.substr(name.size()).starts_with(U'{'))) {
            return false;
        }
        rest_ = after.substr(name.size());
        if (command->closing != nullptr) {
            accept(U"{");
            open(command->plain, command->closing);
        } else {
            plain_ += command->plain;
        }
        return true;
    }

    View rest_;
    std::u32string plain_;
    /// What each brace that is open will close with.
    std::vector<View> closings_;
};

/// Without the quotation marks, LaTeX's dollars or Markdown's backticks that stand at both ends.
View unwrapped(View text)
{
    for (text = trimmed(text);
         text.size() > 2 && text.front() == text.back() && isOneOf(text.front(), U"\"'`$");) {
        text = trimmed(text.substr(1, text.size() - 2));
    }
    return text;
}

/// Latin, Greek, or one of the italic letters that are copied from a typeset formula.
bool isLetterOfName(char32_t c)
{
    return isLetter(c) || (c >= 0xC0 && c <= 0x24F) || (c >= 0x370 && c <= 0x3FF) ||
           (c >= 0x1D400 && c <= 0x1D7CB);
}

/// Such as n, φ(n), d_p, "e" or (p-1)(q-1).
bool isName(View text)
{
    const auto endsName = [](char32_t c) {
        return isLetterOfName(c) || isDigit(c) || isOneOf(c, U")]}'′\"") || isOneOf(c, raisedSigns) ||
               isOneOf(c, loweredSigns);
    };
    const std::size_t first = text.find_first_not_of(U"(\\\"'");
    return first != View::npos && isLetterOfName(text[first]) && endsName(text.back()) &&
           std::ranges::all_of(
               text, [&endsName](char32_t c) { return endsName(c) || isOneOf(c, U" _.([{\\+-*/^"); });
}

/// Drops a name such as "privateExponent:", which `openssl` prints before a number, or "n: ". Bytes are
/// parted by colons too.
View withoutLabel(View text)
{
    const std::size_t colon = text.find(U':');
    if (colon == View::npos || colon + 1 == text.size()) {
        return text;
    }
    const View label = text.substr(0, colon);
    const View after = text.substr(colon + 1);
    const bool isOpenssls = colon > 4 && std::ranges::all_of(label.substr(0, colon - 1), isLetter);
    const View digits = label.substr(label.find_last_not_of(hexadecimalDigits) + 1);
    const bool mayBeDigits =
        !digits.empty() && (digits == label || !isLetter(label[colon - digits.size() - 1]));
    const bool isOthers = isName(label) && after.find(U':') == View::npos &&
                          (!mayBeDigits || (digits.size() != 2 && isOneOf(after.front(), blanks)));
    return isOpenssls || isOthers ? trimmed(after) : text;
}

/// Takes the text up to the first =, == or :=.
View takeSide(View& rest)
{
    const std::size_t sign = rest.find(U'=');
    View side = rest.substr(0, sign);
    side.remove_suffix(side.ends_with(U':') ? 1 : 0);
    rest = trimmed(rest.substr(sign + (rest.substr(sign).starts_with(U"==") ? 2 : 1)));
    return trimmed(side);
}

/// Whether it is like the middle of p = 61, q = 53.
bool startsAnotherStatement(View side)
{
    const std::size_t gap = side.find_last_of(U" ,;\n");
    return gap != View::npos && isDigit(side.front()) && isName(side.substr(gap + 1));
}

/// Without what ends a program's line or, after a name, a sentence.
View withoutEnding(View value, bool isNamed)
{
    const bool hasLoneComma = value.ends_with(U',') && value.find(U',') == value.size() - 1;
    const bool hasEnding = value.ends_with(U';') || (isNamed && (value.ends_with(U'.') || hasLoneComma));
    return hasEnding ? value.substr(0, value.size() - 1) : value;
}

} // namespace

std::u32string tidied(View typed)
{
    std::u32string text;
    for (char32_t c : typed) {
        if (!isDigit(c)) {
            c = plainForm(c);
        }
        if (c == U'\n') {
            text.erase(text.find_last_not_of(U" \\\n") + 1);
        }
        const bool blankAlready = text.empty() || text.back() == U' ' || text.back() == U'\n';
        if (isDigit(c) || !(isInvisible(c) || ((c == U' ' || c == U'\n') && blankAlready))) {
            text += c;
        }
    }
    text.erase(text.find_last_not_of(U" \n") + 1);
    return text;
}

Statement statementIn(std::string_view typed)
{
    std::u32string text = tidied(toUtf32(typed));
    if (text.empty()) {
        throw InputError(phrase("The number is empty; type one, such as 11678."));
    }
    if (std::ranges::all_of(text, isDigit)) {
        return {{std::move(text)}};
    }
    text = tidied(LatexRewriter(text).plain());
    View rest = unwrapped(text);

    constexpr View opensslName = U"Modulus=";
    if (const View digits = rest.substr(std::min(rest.size(), opensslName.size()));
        rest.starts_with(opensslName) && !digits.empty() &&
        std::ranges::all_of(digits, [](char32_t c) { return c == U'\n' || isOneOf(c, hexadecimalDigits); })) {
        return {{std::u32string(U"0x").append(digits)}, true};
    }

    Statement statement;
    std::size_t signs = 0;
    for (; rest.find(U'=') != View::npos; ++signs) {
        const View side = takeSide(rest);
        if (signs == mostEqualSigns || (signs > 0 && startsAnotherStatement(side))) {
            throw InputError(phrase("This gives several numbers; keep only the one that belongs here."));
        }
        if (!side.empty() && !isName(side)) {
            statement.values.emplace_back(side);
        }
    }
    const View value = withoutLabel(rest);
    statement.values.emplace_back(unwrapped(withoutEnding(value, signs > 0 || value.size() < rest.size())));
    return statement;
}

} // namespace expound::notation
