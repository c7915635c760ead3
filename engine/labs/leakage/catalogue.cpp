#include "engine/labs/leakage/analysis.h"
#include "engine/power/core/named.h"

namespace expound {

const Analysis& simplePowerAnalysis();
const Analysis& timingAnalysis();
const Analysis& correlationAnalysis();
const Analysis& tTestAnalysis();

const std::vector<const Analysis*>& analyses()
{
    static const std::vector<const Analysis*> all{
        &simplePowerAnalysis(),
        &timingAnalysis(),
        &correlationAnalysis(),
        &tTestAnalysis(),
    };
    return all;
}

const Analysis& findAnalysis(std::string_view id)
{
    return *findNamed(analyses(), &Analysis::id, id, phrase("analysis"));
}

} // namespace expound
