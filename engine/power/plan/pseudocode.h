#pragma once

#include "engine/power/plan/plan.h"

#include <vector>

namespace expound {

/// The rule by which a method cuts the exponent: its first line that is no operation, and the lines indented
/// under that.
std::vector<const Line*> cuttingLines(const Plan& plan);

/// Those lines as one text.
Text cuttingRule(const Plan& plan);

} // namespace expound
