#pragma once

#include "engine/chains/addition_chain.h"
#include "engine/core/progress.h"

namespace expound {

inline constexpr int exactSearchLimit = 100'000;

/// A shortest chain for n, among all chains and not only star chains. Needs 1 <= n <= exactSearchLimit.
AdditionChain shortestChain(int n, const Progress& progress = {});

} // namespace expound
