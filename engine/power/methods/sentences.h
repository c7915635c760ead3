#pragma once

#include "engine/power/plan/plan.h"

// The sentences that several methods say. They name exponents and never values modulo n, which a reader may
// be asked to predict.
namespace expound {

/// Longer exponents are left out of a sentence: nobody checks them by eye, and they are slow to write.
inline constexpr int mostBitsSpeltOut = 40;

/// The clause, then the operation in exponents: "…: 6 + 1 = 7."
Text workedOut(const Text& clause, const Occasion& now);

/// The clause, then the exponent before and after: "…: 3 = 11₂ becomes 6 = 110₂."
Text workedOutInBits(const Text& clause, const Occasion& now);

/// What C ← C² does to the exponent.
Text effectOfSquaring(const Occasion& now);
Text effectOfSquaringInBits(const Occasion& now);

/// Defines C, gives the reason for its first value, and says that this is free.
Text startOfC(const Text& reason);

Text copyingIsFree();

/// Defines T.
Text tableComesFirst();

/// With a true minus sign.
Text signedNumber(const Integer& number);

} // namespace expound
