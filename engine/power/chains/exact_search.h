#pragma once

#include "engine/power/chains/addition_chain.h"
#include "engine/power/core/progress.h"

#include <optional>

namespace expound {

/// Up to here a search is offered by itself.
inline constexpr int exactSearchLimit = 100'000;
/// Up to here one can be tried.
inline constexpr int exactSearchBits = 30;

/// A shortest chain for n >= 1 if that has fewer than `bound` steps, among all chains and not only star
/// chains. Throws Cancelled.
std::optional<AdditionChain> shortestChainBelow(int n, int bound, const Progress& progress = {});

} // namespace expound
