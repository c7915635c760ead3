#pragma once

#include "engine/labs/walkthrough/sheet.h"

namespace expound {

struct QuotientAndRemainder {
    Digits quotient;
    Digits remainder;
};

/// Long division whose steps are not shown. Needs b > 0.
QuotientAndRemainder divideQuietly(Digit radix, const Digits& a, const Digits& b);

} // namespace expound
