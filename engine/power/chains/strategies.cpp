#include "engine/power/chains/strategies.h"

#include "engine/power/chains/best_chain.h"
#include "engine/power/chains/classic_chains.h"
#include "engine/power/chains/exact_search.h"
#include "engine/power/chains/power_tree.h"
#include "engine/power/chains/window_chain.h"
#include "engine/power/core/named.h"

namespace expound {

namespace {

AdditionChain byWindows(const Integer& n, const Progress&)
{
    return ascending(bestWindowChain(Bits(n)));
}

AdditionChain byPowerTree(const Integer& n, const Progress&)
{
    const std::vector<int> path = PowerTree(n.convert_to<int>()).pathTo(n.convert_to<int>());
    return chainThrough({path.begin(), path.end()});
}

AdditionChain byExactSearch(const Integer& n, const Progress& progress)
{
    return provedChain(n.convert_to<int>(), progress);
}

AdditionChain byFixedEffort(const Integer& n, const Progress& progress)
{
    constexpr int quickToProve = 1 << 12;
    constexpr int trialsTimesBits = 1'000'000;
    return n <= quickToProve ? byExactSearch(n, progress)
                             : annealedChain(n, trialsTimesBits / std::max(200, bitLength(n)), progress);
}

} // namespace

void requireChainTarget(const Integer& n)
{
    if (n < 1) {
        throw InputError(phrase("A chain climbs from 1, so it cannot reach %1; use 1 or more.", n),
                         Culprit::Exponent);
    }
}

AdditionChain ChainStrategy::chainFor(const Integer& n, const Progress& progress) const
{
    requireChainTarget(n);
    if (!takes(n)) {
        throw InputError(
            phrase("The strategy %1 is limited to exponents up to %2; choose best.", id, *mostNumber),
            Culprit::Exponent);
    }
    return find(n, progress);
}

const std::vector<ChainStrategy>& chainStrategies()
{
    static const std::vector<ChainStrategy> all{
        {"binary", phrase("Binary"), binaryChain},
        {"windows", phrase("Windows"), byWindows},
        {"factor", phrase("Factor method"), factorChain},
        {"power-tree", phrase("Power tree"), byPowerTree, PowerTree::mostNumber},
        {"continued-fractions", phrase("Continued fractions"), continuedFractionChain},
        {"bos-coster", phrase("Bos–Coster"), bosCosterChain},
        {"runs", phrase("Runs of ones"), runsOfOnesChain},
        {"exact", phrase("Exact search"), byExactSearch, exactSearchLimit},
        {"best", phrase("Best"), byFixedEffort},
    };
    return all;
}

const ChainStrategy& findChainStrategy(std::string_view id)
{
    return findNamed(chainStrategies(), &ChainStrategy::id, id, phrase("strategy"));
}

} // namespace expound
