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
        {"binary", phrase("Binary"),
         phrase("Double for each bit after the first, and add 1 if that bit is 1."), binaryChain},
        {"windows", phrase("Windows"),
         phrase("Reach a few small odd numbers first, then double, and add one of them for each window."),
         byWindows},
        {"factor", phrase("Factor method"),
         phrase("To reach a · b, reach a, then follow the chain for b in multiples of a. Reach a prime by "
                "adding 1."),
         factorChain},
        {"power-tree", phrase("Power tree"), phrase("Follow the path from 1 to e in Knuth's power tree."),
         byPowerTree, PowerTree::mostNumber},
        {"continued-fractions", phrase("Continued fractions"),
         phrase("Divide e by the left half of its bits, and go on with the remainder as Euclid's algorithm "
                "does."),
         continuedFractionChain},
        {"bos-coster", phrase("Bos–Coster"),
         phrase("Cut e into very wide windows, and reach only the values that occur."), bosCosterChain},
        {"runs", phrase("Runs of ones"),
         phrase("Build each run of ones in e, such as 1111, from shorter runs."), runsOfOnesChain},
        {"exact", phrase("Exact search"), phrase("Rule out every shorter chain, which is slow but certain."),
         byExactSearch, exactSearchLimit},
        {"best", phrase("Best"), phrase("The shortest chain that any strategy, or the search, has found."),
         byFixedEffort},
    };
    return all;
}

const ChainStrategy& findChainStrategy(std::string_view id)
{
    return findNamed(chainStrategies(), &ChainStrategy::id, id, phrase("strategy"));
}

} // namespace expound
