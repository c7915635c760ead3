#pragma once

#include "engine/labs/walkthrough/digits.h"
#include "engine/power/core/text.h"

/// The pieces that the sentences of several walks share.
namespace expound::said {

inline Text inTurn(const std::vector<Text>& sentences)
{
    return joined(sentences, " ");
}

/// With a true minus sign.
inline Text number(const Integer& x)
{
    return x < 0 ? formula("−%1", -x) : Text(x);
}

/// As it stands in a product: in brackets if it is negative.
inline Text factor(const Integer& x)
{
    return x < 0 ? formula("(−%1)", -x) : Text(x);
}

inline Text power(Digit radix, std::ptrdiff_t exponent)
{
    return exponent == 1 ? Text(radix) : formula("%1^{%2}", radix, exponent);
}

inline Text digits(long long count)
{
    return plural(count, "%1 digit", "%1 digits");
}

inline Text products(long long count)
{
    return plural(count, "%1 digit multiplication", "%1 digit multiplications");
}

} // namespace expound::said
