#include "engine/power/core/number_parser.h"

#include "engine/power/core/limits.h"
#include "engine/power/core/number_literal.h"
#include "engine/power/core/number_notation.h"
#include "engine/power/core/unicode.h"

#include <boost/lexical_cast/try_lexical_convert.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace expound {
namespace {

using View = std::u32string_view;

constexpr View openingBrackets = U"([{";
constexpr View closingBrackets = U")]}";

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

Integer exactQuotient(const Integer& dividend, const Integer& divisor)
{
    if (divisor == 0) {
        throw InputError(phrase("Nothing can be divided by 0; change the divisor."));
    }
    if (dividend % divisor != 0) {
        throw InputError(phrase("%1 ÷ %2 leaves the remainder %3, so it is not a whole number; only an exact "
                                "division can stand here.",
                                dividend, divisor, reduced(dividend, abs(divisor))));
    }
    return dividend / divisor;
}

void requireSameNumber(const Integer& first, const Integer& second)
{
    if (first != second) {
        throw InputError(
            phrase("The number is given twice, as %1 and as %2; keep one of them.", first, second));
    }
}

///     whole   = sum [ "(" 0x… ")" ]
///     sum     = [ sign ] product { sign product }
///     product = power { ( "*" | "x" | "/" | before a bracket, nothing ) power }
///     power   = term { "^" term }
///     term    = ( literal | "(" sum ")" ) [ raised digits ]
class Parser {
public:
    explicit Parser(View text) : text_(text), rest_(text) {}

    Integer whole()
    {
        Integer value = sum();
        if (accept(U"(0x") || accept(U"(0X")) {
            rest_ = View(rest_.data() - 2, rest_.size() + 2);
            const Integer repeated = literal::read(rest_);
            closeBracket(U')');
            requireSameNumber(value, repeated);
        }
        if (!rest_.empty()) {
            refuseWhatFollows();
        }
        if (suffixedLiterals_ > 0 && suffixedLiterals_ < literals_) {
            throw InputError(phrase("The letter n follows only some of the numbers, so it may be a variable; "
                                    "write its value, or remove it."));
        }
        return value;
    }

private:
    View behind() const { return text_.substr(0, text_.size() - rest_.size()); }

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
        for (bool followsDivision = false;;) {
            if (accept(U"//") || accept(U"/")) {
                value = exactQuotient(value, power());
                followsDivision = true;
            } else if (accept(U"*") || accept(U"x") || accept(U"X")) {
                value = checked(value * power());
                followsDivision = false;
            } else if (!isAtImpliedFactor()) {
                return value;
            } else if (followsDivision) {
                throw InputError(
                    phrase("It is not clear whether %1 multiplies or divides; write * before it, or "
                           "put the whole divisor in brackets.",
                           inQuotes(toUtf8(rest_))));
            } else {
                value = checked(value * power());
            }
        }
    }

    /// A bracket multiplies, unless it may be a remark: 3233 (61*53), 65537(0x10001), or the base in 1011(2).
    bool isAtImpliedFactor() const
    {
        if (!rest_.starts_with(U'(') && !rest_.starts_with(U'[')) {
            return false;
        }
        const View before = behind();
        if (isOneOf(before.back(), U" \n") && !isOneOf(before[before.size() - 2], closingBrackets)) {
            return false;
        }
        const View bits = before.substr(before.find_last_not_of(U"01") + 1);
        const View number = before.substr(before.find_last_not_of(U"0123456789") + 1);
        if (rest_.starts_with(U"(2)") && bits.size() > 2 && bits == number) {
            throw InputError(phrase("%1 is ambiguous: for binary write %2, for a product write %3.",
                                    inQuotes(toUtf8(bits) + "(2)"), inQuotes(toUtf8(bits) + "_2"),
                                    inQuotes(toUtf8(bits) + "*2")));
        }
        const bool repeatsInHexadecimal = (rest_.starts_with(U"(0x") || rest_.starts_with(U"(0X")) &&
                                          rest_.find_first_of(U"+-*/^()", 1) == rest_.size() - 1;
        return !repeatsInHexadecimal;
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
            Integer value = literal::read(rest_);
            ++literals_;
            suffixedLiterals_ += behind().ends_with(U'n') ? 1 : 0;
            return value;
        }
        if (std::optional<Integer> value = literal::readBracketed(rest_)) {
            return *value;
        }
        if (isOneOf(rest_[0], U"+-")) {
            throw InputError(phrase("A sign follows an operator; put it in brackets, as in 2*(-3)."));
        }
        const std::size_t bracket = openingBrackets.find(rest_[0]);
        if (bracket == View::npos) {
            throw InputError(
                phrase("A number should stand where %1 begins; use digits, + - * / ^ and brackets.",
                       inQuotes(toUtf8(rest_))));
        }
        rest_.remove_prefix(1);
        if (++depth_ > limits::bracketDepth) {
            throw InputError(
                phrase("The brackets go too deep: the limit is %1 levels.", limits::bracketDepth));
        }
        Integer value = sum();
        closeBracket(closingBrackets[bracket]);
        --depth_;
        return value;
    }

    void closeBracket(char32_t closing)
    {
        if (accept({&closing, 1})) {
            return;
        }
        if (rest_.empty() || isOneOf(rest_[0], closingBrackets)) {
            throw InputError(phrase("A bracket is never closed; add %1.", inQuotes(toUtf8({&closing, 1}))));
        }
        refuseWhatFollows();
    }

    [[noreturn]] void refuseWhatFollows() const
    {
        if (isOneOf(rest_[0], closingBrackets)) {
            throw InputError(phrase("A bracket is closed that was never opened; remove the %1.",
                                    inQuotes(toUtf8(rest_.substr(0, 1)))));
        }
        if (isOneOf(rest_[0], openingBrackets) || isDigit(rest_[0])) {
            throw InputError(
                phrase("An operator is missing before %1; to multiply, write *.", inQuotes(toUtf8(rest_))));
        }
        // A word or a LaTeX command is quoted whole.
        const bool isWord = rest_[0] == U'\\' || isLetter(rest_[0]);
        const View stray(rest_.begin(), isWord ? std::find_if_not(rest_.begin() + 1, rest_.end(), isLetter)
                                               : rest_.begin() + 1);
        throw InputError(phrase("%1 has no meaning in a number; use digits, + - * / ^ and brackets.",
                                inQuotes(toUtf8(stray))));
    }

    View text_;
    View rest_;
    int depth_ = 0;
    int terms_ = 0;
    int literals_ = 0;
    /// Those that end in JavaScript's n.
    int suffixedLiterals_ = 0;
};

Integer valueOfExpression(View text)
{
    try {
        return Parser(text).whole();
    } catch (const InputError&) {
        const std::size_t at = text.find(U"mod");
        if (at != View::npos && at > 0 && at + 3 < text.size() && !isLetter(text[at + 3])) {
            throw InputError(
                phrase("“mod” cannot stand in a number; give the number and the modulus separately."));
        }
        throw;
    }
}

Integer parse(std::string_view typed)
{
    if (typed.size() > limits::numberTextBytes) {
        throw InputError(phrase("The text is too long: the limit is %1 bytes, for a number of up to %2 bits.",
                                limits::numberTextBytes, limits::numberBits));
    }
    const std::vector<std::u32string> values = notation::statementIn(typed).values;
    Integer value = valueOfExpression(values.back());
    for (auto other = values.begin(); other + 1 != values.end(); ++other) {
        requireSameNumber(valueOfExpression(*other), value);
    }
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
    const std::string text = toUtf8(notation::tidied(toUtf32(typed)));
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
    return notation::tidied(toUtf32(typed)).empty();
}

} // namespace expound
