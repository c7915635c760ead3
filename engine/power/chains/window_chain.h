#pragma once

#include "engine/power/chains/addition_chain.h"
#include "engine/power/core/bits.h"

namespace expound {

/// n is the sum of value · 2^shift over its terms.
struct OddTerm {
    int value;
    int shift;
};

/// The nonzero windows of the sliding method. Needs width < 31.
std::vector<OddTerm> oddTermsFromTop(const Bits& n, int width);

/// The shortest of the sliding-window chains for n >= 1, over every width, each with only the small
/// numbers that its windows need.
AdditionChain bestWindowChain(const Bits& n);

} // namespace expound
