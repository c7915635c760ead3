#pragma once

#include "engine/power/chains/addition_chain.h"
#include "engine/power/core/progress.h"
#include "engine/power/core/text.h"

#include <optional>

namespace expound {

/// A way to find an addition chain. Given n >= 1, it always gives the same one, in ascending order.
struct ChainStrategy {
    std::string_view id;
    Text name;
    /// In one sentence.
    Text idea;
    /// May throw Cancelled.
    AdditionChain (*find)(const Integer& n, const Progress& progress);
    std::optional<int> mostNumber;

    bool takes(const Integer& n) const { return !mostNumber || n <= *mostNumber; }
    /// Throws an InputError that names the limit, and Cancelled.
    AdditionChain chainFor(const Integer& n, const Progress& progress = {}) const;
};

/// `best` comes last. Here it makes a fixed effort; searchBestChain() makes one that lasts a given time.
const std::vector<ChainStrategy>& chainStrategies();
const ChainStrategy& findChainStrategy(std::string_view id);

/// Throws InputError unless n >= 1.
void requireChainTarget(const Integer& n);

} // namespace expound
