#include "engine/power/core/number_parser.h"

#include "engine/power/core/limits.h"
#include "engine/power/core/number_literal.h"
#include "engine/power/core/unicode.h"

#include <boost/lexical_cast/try_lexical_convert.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace expound {
namespace {

using View = std::u32string_view;

char32_t plainForm(char32_t c)
{
    constexpr View typeset = U"−–‐‑×·⋅∗’";
    constexpr View plain = U"----****'";
    if (const std::size_t at = typeset.find(c); at != View::npos) {
        return plain[at];
    }
    return isSpace(c) ? U' ' : isLineBreak(c) ? U'\n' : c;
}

/// Gives each sign one spelling. A line break swallows its backslash and the white space around it.
std::u32string tidied(std::string_view typed)
{
    std::u32string text;
    for (char32_t c : toUtf32(typed)) {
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

/// Drops a name such as "privateExponent:", which `openssl` prints before a number.
View withoutLabel(View text)
{
    const std::size_t colon = text.find(U':');
    const bool labelled = colon != View::npos && colon > 4 && colon + 1 < text.size() &&
                          std::ranges::all_of(text.substr(0, colon - 1), isLetter);
    return labelled ? text.substr(colon + 1) : text;
}

Integer checked(Integer x)
{
    if (bitLength(x) > limits::intermediateBits) {
        literal::refuseAsTooLarge();
    }
    return x;
}

Integer raise(const Integer& base, const Integer& exponent)
{
    if (exponent < 0) {
        throw InputError(phrase("A negative power is not a whole number; use a power of 0 or more."));
    }
    if (abs(base) <= 1) {
        return exponent == 0 ? Integer(1) : exponent % 2 == 0 ? abs(base) : base;
    }
    if ((bitLength(base) - 1) * exponent >= limits::intermediateBits) {
        literal::refuseAsTooLarge();
    }
    return checked(pow(base, exponent.convert_to<unsigned>()));
}

///     whole   = sum [ "(" 0x… ")" ]
///     sum     = [ sign ] product { sign product }
///     product = power { "*" power }
///     power   = term { "^" term }
///     term    = ( literal | "(" sum ")" ) [ raised digits ]
class Parser {
public:
    explicit Parser(View text) : rest_(text) {}

    Integer whole()
    {
        Integer value = sum();
        if (accept(U"(0x") || accept(U"(0X")) {
            rest_ = View(rest_.data() - 2, rest_.size() + 2);
            const Integer repeated = literal::read(rest_);
            closeBracket();
            if (repeated != value) {
                throw InputError(
                    phrase("The number is given twice, as %1 and as %2; keep one of them.", value, repeated));
            }
        }
        if (!rest_.empty()) {
            refuseWhatFollows();
        }
        return value;
    }

private:
    void skipBlank() { rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(U" \n"))); }

    bool accept(View sign)
    {
        skipBlank();
        const bool found = rest_.starts_with(sign);
        rest_.remove_prefix(found ? sign.size() : 0);
        return found;
    }

    Integer sum()
    {
        const bool negative = !accept(U"+") && accept(U"-");
        Integer value = negative ? -product() : product();
        for (;;) {
            if (accept(U"+")) {
                value = checked(value + product());
            } else if (accept(U"-")) {
                value = checked(value - product());
            } else {
                return value;
            }
        }
    }

    Integer product()
    {
        Integer value = power();
        while (accept(U"*")) {
            value = checked(value * power());
        }
        return value;
    }

    Integer power()
    {
        std::vector<Integer> tower{term()};
        while (accept(U"^") || accept(U"**")) {
            tower.push_back(term());
        }
        Integer value = std::move(tower.back());
        for (auto base = tower.rbegin() + 1; base != tower.rend(); ++base) {
            value = raise(*base, value);
        }
        return value;
    }

    Integer term()
    {
        if (++terms_ > limits::expressionTerms) {
            throw InputError(
                phrase("The expression is too long: the limit is %1 terms.", limits::expressionTerms));
        }
        const Integer value = checked(literalOrBracket());
        const std::optional<Integer> exponent = literal::readRaised(rest_);
        return exponent ? raise(value, *exponent) : value;
    }

    Integer literalOrBracket()
    {
        skipBlank();
        if (rest_.empty()) {
            throw InputError(phrase("The expression ends where a number should follow; add one."));
        }
        if (isDigit(rest_[0]) || isLetter(rest_[0]) || rest_[0] == U'.') {
            return literal::read(rest_);
        }
        if (std::optional<Integer> value = literal::readBracketed(rest_)) {
            return *value;
        }
        if (isOneOf(rest_[0], U"+-")) {
            throw InputError(phrase("A sign follows an operator; put it in brackets, as in 2*(-3)."));
        }
        if (!accept(U"(")) {
            throw InputError(
                phrase("A number should stand where %1 begins; use digits, + - * ^ and brackets.",
                       inQuotes(toUtf8(rest_))));
        }
        if (++depth_ > limits::bracketDepth) {
            throw InputError(
                phrase("The brackets go too deep: the limit is %1 levels.", limits::bracketDepth));
        }
        Integer value = sum();
        closeBracket();
        --depth_;
        return value;
    }

    void closeBracket()
    {
        if (accept(U")")) {
            return;
        }
        if (rest_.empty()) {
            throw InputError(phrase("A bracket is never closed; add “)”."));
        }
        refuseWhatFollows();
    }

    [[noreturn]] void refuseWhatFollows() const
    {
        if (rest_[0] == U')') {
            throw InputError(phrase("A bracket is closed that was never opened; remove the “)”."));
        }
        if (rest_[0] == U'(' || isDigit(rest_[0])) {
            throw InputError(
                phrase("An operator is missing before %1; to multiply, write *.", inQuotes(toUtf8(rest_))));
        }
        throw InputError(phrase("%1 has no meaning in a number; use digits, + - * ^ and brackets.",
                                inQuotes(toUtf8(rest_.substr(0, 1)))));
    }

    View rest_;
    int depth_ = 0;
    int terms_ = 0;
};

Integer parse(std::string_view typed)
{
    if (typed.size() > limits::numberTextBytes) {
        throw InputError(phrase("The text is too long: the limit is %1 bytes, for a number of up to %2 bits.",
                                limits::numberTextBytes, limits::numberBits));
    }
    const std::u32string text = tidied(typed);
    if (text.empty()) {
        throw InputError(phrase("The number is empty; type one, such as 11678."));
    }
    Integer value = Parser(withoutLabel(text)).whole();
    if (bitLength(value) > limits::numberBits) {
        throw InputError(
            phrase("The number has %1 bits; the limit is %2 bits.", bitLength(value), limits::numberBits));
    }
    return value;
}

} // namespace

Integer parseNumber(std::string_view typed, Culprit culprit)
{
    try {
        return parse(typed);
    } catch (const InputError& error) {
        throw InputError(error.message(), culprit);
    }
}

int parseNumberBetween(std::string_view typed, const Text& name, int least, int most)
{
    Integer value;
    try {
        value = parse(typed);
    } catch (const InputError& error) {
        throw InputError(formula("%1: %2", name, error.message()));
    }
    if (value < least || value > most) {
        throw InputError(
            phrase("%1 cannot be %2; choose from %3 to the limit, %4.", name, value, least, most));
    }
    return value.convert_to<int>();
}

double parseDecimalBetween(std::string_view typed, const Text& name, double least, double most)
{
    const std::string text = toUtf8(tidied(typed));
    double value = 0;
    if (!boost::conversion::try_lexical_convert(text, value)) {
        throw InputError(
            phrase("%1: %2 is not a number; write it like 2 or 0.5, with a point.", name, inQuotes(typed)));
    }
    const auto written = [](double bound) {
        std::array<char, 32> digits{};
        char* first = digits.data();
        return std::string(
            first, std::to_chars(first, first + digits.size(), bound, std::chars_format::general).ptr);
    };
    if (std::isnan(value) || value < least || value > most) {
        throw InputError(phrase("%1 cannot be %2; choose from %3 to the limit, %4.", name, inQuotes(typed),
                                written(least), written(most)));
    }
    return value;
}

Seed parseSeed(std::string_view typed)
{
    const Integer value = parse(typed);
    if (value < 0 || value > std::numeric_limits<Seed>::max()) {
        throw InputError(phrase("The seed cannot be %1; choose from 0 to the limit, 2^{64} − 1.", value));
    }
    return value.convert_to<Seed>();
}

bool isBlank(std::string_view typed)
{
    return tidied(typed).empty();
}

} // namespace expound
