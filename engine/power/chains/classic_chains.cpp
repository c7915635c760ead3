#include "engine/power/chains/classic_chains.h"

#include "engine/power/chains/addition_sequence.h"
#include "engine/power/chains/chain_builder.h"
#include "engine/power/chains/window_chain.h"

namespace expound {

namespace {

using Element = ChainBuilder::Element;

Element timesByFactors(ChainBuilder& chain, Element x, Integer n, const Progress& progress)
{
    // What each step from a prime to the number below it leaves to be added at the end.
    std::vector<Element> owed;
    while (n > 1) {
        progress.throwIfCancelled();
        if (const int p = smallFactorOf(n, bitLength(n) <= 32 ? 1 << 16 : 1000); p != 0) {
            x = timesByFactors(chain, x, p, progress);
            n /= p;
        } else {
            owed.push_back(x);
            --n;
        }
    }
    for (; !owed.empty(); owed.pop_back()) {
        x = chain.add(x, owed.back());
    }
    return x;
}

Element timesByFractions(ChainBuilder& chain, Element x, const Integer& n, const Progress& progress)
{
    if (countOnes(n) == 1) {
        return chain.doubled(x, bitLength(n) - 1);
    }
    if (n == 3) {
        return chain.add(chain.doubled(x, 1), x);
    }
    std::vector<Integer> quotients;
    Integer a = n;
    for (Integer b = n >> (bitLength(n) / 2); b != 0; a = std::exchange(b, a % b)) {
        quotients.push_back(a / b);
    }
    // Back up Euclid's remainders, from the common divisor: a = q·b + r.
    Element remainder = timesByFractions(chain, x, a, progress);
    Element current = timesByFractions(chain, remainder, quotients.back(), progress);
    for (quotients.pop_back(); !quotients.empty(); quotients.pop_back()) {
        progress.throwIfCancelled();
        remainder = std::exchange(
            current, chain.add(timesByFractions(chain, current, quotients.back(), progress), remainder));
    }
    return current;
}

/// From the top, each number that is no sum yet gains its half, or its distance to the next below.
AdditionSequence bosCosterSequence(AdditionSequence sequence)
{
    sequence.insert({1, 2});
    for (auto number = std::prev(sequence.end()); *number > 2; --number) {
        if (const int below = *std::prev(number); largerSummand(sequence, *number) == 0) {
            sequence.insert(2 * below > *number ? *number - below
                            : *number % 2 == 0  ? *number / 2
                                                : *number - 1);
        }
    }
    return sequence;
}

} // namespace

AdditionChain binaryChain(const Integer& n, const Progress&)
{
    AdditionChain chain;
    for (int place = bitLength(n) - 2; place >= 0; --place) {
        const auto last = static_cast<int>(chain.size());
        chain.push_back({last, last});
        if (bit_test(n, place)) {
            chain.push_back({last + 1, 0});
        }
    }
    return chain;
}

AdditionChain factorChain(const Integer& n, const Progress& progress)
{
    ChainBuilder chain;
    return chain.finish(timesByFactors(chain, ChainBuilder::one, n, progress));
}

AdditionChain continuedFractionChain(const Integer& n, const Progress& progress)
{
    ChainBuilder chain;
    return chain.finish(timesByFractions(chain, ChainBuilder::one, n, progress));
}

AdditionChain bosCosterChain(const Integer& n, const Progress& progress)
{
    constexpr int widest = 24;
    std::vector<OddTerm> bestTerms;
    AdditionSequence bestSequence;
    std::size_t bestLength = std::numeric_limits<std::size_t>::max();
    for (int width = 2; width <= std::min(widest, bitLength(n) + 1); ++width) {
        progress.throwIfCancelled();
        const std::vector<OddTerm> terms = oddTermsFromTop(Bits(n), width);
        AdditionSequence values;
        for (const OddTerm& term : terms) {
            values.insert(term.value);
        }
        values = bosCosterSequence(values);
        if (const std::size_t length = values.size() + terms.size() + terms.front().shift;
            length < bestLength) {
            std::tie(bestLength, bestTerms, bestSequence) = std::tie(length, terms, values);
        }
    }
    ChainBuilder chain;
    chain.addSequence(bestSequence);
    std::vector<ChainBuilder::Term> terms;
    for (const OddTerm& term : bestTerms) {
        terms.push_back({chain.elementOf(term.value), term.shift});
    }
    return chain.finish(chain.sumOf(terms));
}

AdditionChain runsOfOnesChain(const Integer& n, const Progress&)
{
    struct Run {
        int length;
        int lowest;
    };
    std::vector<Run> runs;
    std::set<int> lengths;
    for (auto lowest = mpz_scan1(raw(n), 0); lowest != ~mp_bitcnt_t{0};
         lowest = mpz_scan1(raw(n), lowest + runs.back().length)) {
        runs.push_back({static_cast<int>(mpz_scan0(raw(n), lowest) - lowest), static_cast<int>(lowest)});
        lengths.insert(runs.back().length);
    }

    // a + b ones are a ones, shifted by b, plus b ones.
    ChainBuilder chain;
    std::map<int, Element> ones{{1, ChainBuilder::one}};
    const AdditionSequence sequence = additionSequence(lengths);
    for (auto length = sequence.upper_bound(1); length != sequence.end(); ++length) {
        const int a = largerSummand(sequence, *length);
        ones[*length] = chain.add(chain.doubled(ones.at(a), *length - a), ones.at(*length - a));
    }
    std::vector<ChainBuilder::Term> terms;
    std::ranges::reverse(runs);
    for (const Run& run : runs) {
        terms.push_back({ones.at(run.length), run.lowest});
    }
    return chain.finish(chain.sumOf(terms));
}

} // namespace expound
