#pragma once

#include "engine/power/core/text.h"

// Amounts written for people: in a fitting unit, to about three figures.
namespace expound {

/// With a fixed number of decimals.
Text fixed(double value, int decimals);

/// 0.095 as "9.5%".
Text percent(double share, int decimals = 1);

/// Exact up to 15 digits, and as 3.2·10^616 beyond.
Text roughCount(const Integer& count);

/// From nanoseconds to years.
Text duration(double seconds);

/// The same for so many repetitions that a double cannot hold the time.
Text duration(const Integer& repetitions, double secondsEach);

/// In bits below a quarter of a kibibyte.
Text memorySize(long long bits);

} // namespace expound
