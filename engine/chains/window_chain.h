#pragma once

#include "engine/chains/addition_chain.h"
#include "engine/core/bits.h"

namespace expound {

/// The shortest of the sliding-window chains for n >= 1, over every width, each with only the small
/// numbers that its windows need.
AdditionChain bestWindowChain(const Bits& n);

} // namespace expound
