#include "engine/power/methods/legend.h"

#include "engine/power/plan/counts.h"

#include <algorithm>
#include <string_view>

namespace expound {
namespace {

bool mentionsTable(const Line* line)
{
    return std::string_view(line->code.pattern()).find("T[") != std::string_view::npos;
}

Text noteOn(const Parameter& parameter, const MethodSpec& tuned)
{
    if (parameter.kind == Parameter::Kind::Chain) {
        const ParameterValue* chain = tuned.given(parameter);
        return chain != nullptr ? phrase("The chain is %1.", parameter.write(*chain))
                                : phrase("Several chains may be equally short. They cost the same in all, "
                                         "but may split it differently between S and M.");
    }
    return parameter.kind == Parameter::Kind::Choice
               ? Text()
               : formula("%1 = %2. %3", parameter.label, tuned.number(parameter), parameter.help);
}

} // namespace

Text countingRule()
{
    return phrase(
        "Every product is reduced modulo n. After an arrow, ² counts as one squaring (S) and · as one "
        "multiplication (M), whatever the values are. Copying a value and cutting e cost nothing.");
}

std::vector<Text> legendOf(const MethodSpec& tuned, const Plan& plan)
{
    std::vector<Text> notes;
    for (const Parameter* parameter : tuned.method().parameters) {
        notes.push_back(noteOn(*parameter, tuned));
    }
    notes.push_back(
        joined({phrase("x ← y means that x takes the value y."),
                plan.pseudocode.back() == &returnLine ? phrase("C holds the result so far.") : Text(),
                std::ranges::any_of(plan.pseudocode, mentionsTable)
                    ? phrase("T is a table of powers that are made first and looked up later.")
                    : Text()},
               " "));
    if (tuned.tablePolicy() == TablePolicy::Reduced) {
        notes.push_back(phrase(
            "An addition chain starts at 1, and each further number is the sum of two earlier ones, or a "
            "doubling of one. Among equally good chains, take the one with the smaller numbers first."));
    }
    notes.push_back(countingRule());
    if (countOperations(plan).all().inversions > 0) {
        notes.push_back(phrase("g^{-1} is the number whose product with g is 1 modulo n. Finding it is one "
                               "inversion (I), counted apart."));
    }
    if (tuned.method().keepsStore) {
        notes.push_back(phrase(
            "The stored powers serve every exponent, so the operations that make them are counted apart."));
    }
    notes.push_back(tuned.start() == Start::One
                        ? phrase("e = 0 takes no operation, and e = 1 takes no table.")
                        : phrase("The single powers g^{0} and g^{1} take no operation at all."));
    std::erase_if(notes, [](const Text& note) { return note.empty(); });
    return notes;
}

} // namespace expound
