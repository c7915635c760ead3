#pragma once

#include "engine/power/core/integer.h"
#include "engine/power/core/progress.h"

namespace expound {

// Each throws an InputError that names the classroom mistake. `name` is the number's letter, a literal.

/// Also throws Cancelled.
void requirePrime(const Integer& x, const char* name, const Progress& progress);
void requireDistinctPrimes(const Integer& p, const Integer& q);
void requireHidingExponent(const Integer& e);
void requireInverseModuloPhi(const Integer& exponent, const char* name, const Integer& phi);

} // namespace expound
