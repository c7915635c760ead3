#include "engine/power/methods/parameter.h"

#include "engine/power/chains/addition_chain.h"
#include "engine/power/core/limits.h"
#include "engine/power/core/named.h"
#include "engine/power/core/number_parser.h"

#include <bit>

namespace expound {

const Parameter widthParameter{
    .key = "width",
    .symbol = "w",
    .label = phrase("Width w"),
    .help = phrase("A window is a group of bits of e that share one multiplication, and w is the most bits "
                   "that it may have."),
    .kind = Parameter::Kind::Number,
    .least = 1,
    .most = limits::width,
};

const Parameter tableParameter{
    .key = "table",
    .label = phrase("Table"),
    .help = phrase("The table holds small powers of g, made first. A full one has every entry that the "
                   "method could use, and a reduced one only what this exponent needs."),
    .kind = Parameter::Kind::Choice,
    .choices = {{"full", phrase("Full")}, {"reduced", phrase("Reduced")}},
    .fallback = 0,
    .alwaysWritten = false,
};

const Parameter startParameter{
    .key = "start",
    .label = phrase("Start at"),
    .help = phrase("The result can start as a copy of g or of a table entry, which costs nothing. Some "
                   "textbooks start it at 1, and count the operations on that 1 too."),
    .kind = Parameter::Kind::Choice,
    .choices = {{"first", phrase("g or a table entry")}, {"one", formula("1")}},
    .fallback = 0,
    .alwaysWritten = false,
};

std::vector<int> Parameter::usualValues() const
{
    std::vector<int> values;
    const bool doubling = kind == Kind::Radix || kind == Kind::PowerOfTwo;
    const int last = kind == Kind::Choice ? static_cast<int>(choices.size()) - 1 : most;
    for (int value = least; value <= last; value += doubling ? value : 1) {
        values.push_back(value);
    }
    return values;
}

ParameterValue Parameter::parse(std::string_view typed) const
{
    if (kind == Kind::Chain) {
        return parseChain(typed);
    }
    if (kind == Kind::Choice) {
        return static_cast<int>(&findNamed(choices, &Choice::key, typed, phrase("value of %1 called", key)) -
                                choices.data());
    }
    const int number = parseNumberBetween(typed, key, least, most);
    if (const auto bits = static_cast<unsigned>(number);
        kind == Kind::PowerOfTwo && !std::has_single_bit(bits)) {
        throw InputError(phrase("%1 must be a power of 2 here; choose %2 or %3.", key, std::bit_floor(bits),
                                std::bit_ceil(bits)));
    }
    return number;
}

std::string Parameter::write(const ParameterValue& value) const
{
    if (const int* number = std::get_if<int>(&value)) {
        return kind == Kind::Choice ? std::string(choices[*number].key) : std::to_string(*number);
    }
    return writeChain(std::get<std::vector<Integer>>(value));
}

std::string Parameter::range() const
{
    switch (kind) {
    case Kind::Number:
    case Kind::Radix: return formula("%1…%2", least, most).plain();
    case Kind::PowerOfTwo: return formula("%1|%2|…|%3", least, 2 * least, most).plain();
    case Kind::Chain: return "1-2-3-…";
    case Kind::Choice: break;
    }
    std::string keys;
    for (const Choice& choice : choices) {
        keys.append(keys.empty() ? "" : "|").append(choice.key);
    }
    return keys;
}

} // namespace expound
