#pragma once

#include "engine/power/core/input_error.h"
#include "engine/power/core/integer.h"
#include "engine/power/core/random.h"

#include <string_view>

namespace expound {

/// A number or expression as people type or paste it; docs/numbers.md lists the forms.
/// Throws an InputError that blames `culprit`.
Integer parseNumber(std::string_view typed, Culprit culprit = Culprit::Unknown);

/// The same, for a setting called `name` that must lie in least..most.
int parseNumberBetween(std::string_view typed, const Text& name, int least, int most);

/// For a setting that need not be whole, such as 0.5.
double parseDecimalBetween(std::string_view typed, const Text& name, double least, double most);

Seed parseSeed(std::string_view typed);

/// Whether there is nothing but white space.
bool isBlank(std::string_view typed);

} // namespace expound
