#pragma once

#include "engine/power/core/integer.h"

#include <array>
#include <vector>

namespace expound {

inline constexpr int mostNumberInGrid = 2100;

/// For each base from 1 to n − 1, how many of Fermat's, Solovay and Strassen's, and Miller and Rabin's tests
/// it passes. Each is stricter than the one before. Needs an odd n in 5..mostNumberInGrid.
std::vector<int> testsPassedByBase(int n);

} // namespace expound
