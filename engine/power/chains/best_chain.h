#pragma once

#include "engine/power/chains/addition_chain.h"
#include "engine/power/core/progress.h"
#include "engine/power/core/random.h"

namespace expound {

struct FoundChain {
    AdditionChain chain;
    /// Whether it is proved that no chain is shorter.
    bool isShortest = false;
};

/// The best of the quick strategies and of `trials` annealing trials. It repeats exactly. Throws Cancelled.
AdditionChain annealedChain(const Integer& n, int trials, const Progress& progress = {});

/// Annealing first, so that the exact search has only to rule out what is shorter. Needs n <
/// 2^exactSearchBits.
AdditionChain provedChain(int n, const Progress& progress = {});

/// Improves on all cores until the time ends or the chain is proved shortest. `listener` hears of each
/// improvement, on the calling thread. Throws Cancelled.
FoundChain searchBestChain(const Integer& n, double seconds, Seed seed, const Progress& progress = {},
                           const std::function<void(const FoundChain&)>& listener = {});

} // namespace expound
