#pragma once

#include "engine/power/core/random.h"
#include "engine/power/problem/problem.h"

namespace expound {

enum class Difficulty { Easy, Medium, Hard };

struct DifficultyInfo {
    Difficulty difficulty;
    std::string_view id;
    Text name;
    int exponentBits;
    int leastModulus;
    int mostModulus;
};

/// In the order of the enumeration.
const std::vector<DifficultyInfo>& difficulties();

/// A problem that can be done by hand, and whose values never become a telling 0 or 1. The method is tuned.
/// Throws an InputError if the method takes too many steps for that.
Problem handProblem(const MethodSpec& method, Difficulty difficulty, Random& random);

} // namespace expound
