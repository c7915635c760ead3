#pragma once

#include "engine/power/methods/method.h"

namespace expound {

/// Every method, in the order of a course.
const std::vector<const Method*>& catalogue();

/// Reads `id` or `id:key=value,key=value`. Throws InputError.
MethodSpec parseMethodSpec(std::string_view typed);

/// The method with the fewest operations among those that plan at once, its width left to be tuned.
MethodSpec defaultMethod();

/// What the others are compared with: binary, from left to right.
MethodSpec baselineMethod();

} // namespace expound
