#include "engine/teaching/lesson/walks.h"

#include "engine/power/core/input_error.h"
#include "engine/power/core/number_parser.h"

#include <boost/algorithm/string.hpp>

namespace expound {

ArithmeticView exampleWalk(const Topic& topic)
{
    ArithmeticView view{&topic};
    for (const Topic::Operand& operand : topic.operands) {
        view.operands.emplace_back(operand.example);
    }
    return view;
}

ArithmeticView viewOf(const WalkRequest& request)
{
    ArithmeticView view{
        .topic = &findTopic(request.topic),
        .radix = request.fittingRadix() == mostRadix ? "2^32" : std::to_string(request.fittingRadix())};
    for (const Integer& operand : request.operands) {
        view.operands.push_back(operand.str());
    }
    return view;
}

Walkthrough walkOf(const ArithmeticView& view, const Progress& progress)
{
    Operands numbers;
    const auto read = [&numbers](const Text& name, const std::string& typed) {
        try {
            numbers.push_back(parseNumber(typed));
        } catch (const InputError& error) {
            throw InputError(formula("%1: %2", name, error.message()));
        }
    };
    for (const std::string& typed : view.operands) {
        read(view.topic->operands[numbers.size()].name, typed);
    }
    std::vector<std::string> bases;
    for (const std::string& typed : boost::split(bases, view.bases, boost::is_any_of(" \t\r\n,;"))) {
        if (!typed.empty()) {
            read(phrase("A base"), typed);
        }
    }
    return view.topic->run(numbers, isBlank(view.radix) ? 10 : parseRadix(view.radix), view.seed, progress);
}

} // namespace expound
