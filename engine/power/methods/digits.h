#pragma once

#include "engine/power/plan/plan_builder.h"

namespace expound {

/// The exponent's digits in base m. For m = 2^w they are windows of w bits; otherwise each is one place.
Partition cutDigits(const Bits& exponent, int m);

/// Lists the lines that say how those digits are found.
void listWritingInBase(PlanBuilder& plan, int m);

/// "w times: C ← C²", for m = 2^w.
extern const Line squarePerDigit;

/// "C ← C · T[d]" for a digit that is not 0.
extern const Line multiplyByDigit;

/// How many base-2^width digits an exponent has.
constexpr int digitCount(int bits, int width)
{
    return (bits + width - 1) / width;
}

/// w for m = 2^w.
int widthOfRadix(int m);

} // namespace expound
