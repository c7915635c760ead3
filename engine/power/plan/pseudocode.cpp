#include "engine/power/plan/pseudocode.h"

#include <algorithm>
#include <iterator>
#include <string_view>

namespace expound {

std::vector<const Line*> cuttingLines(const Plan& plan)
{
    const auto first = std::ranges::find(plan.pseudocode, nullptr, &Line::why);
    const auto end = std::find_if(std::next(first), plan.pseudocode.end(),
                                  [](const Line* line) { return line->indent == 0; });
    return {first, end};
}

Text cuttingRule(const Plan& plan)
{
    Text rule;
    std::string_view separator;
    for (const Line* line : cuttingLines(plan)) {
        rule = joined({rule, line->code}, separator);
        const std::string_view code = line->code.pattern();
        separator = code.ends_with(':') || code.ends_with(',') ? " " : "; ";
    }
    return rule;
}

} // namespace expound
