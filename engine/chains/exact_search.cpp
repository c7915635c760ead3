#include "engine/chains/exact_search.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace expound {
namespace {

constexpr int longestChain = 32;

/// Looks for an ascending chain of one length, given that there is no shorter one.
class Search {
public:
    Search(int n, int length, const Progress& progress)
        : n_(n),
          length_(length),
          twos_(std::countr_zero(static_cast<unsigned>(n))),
          inChain_(n + 1),
          progress_(progress)
    {
        chain_[0] = 1;
        inChain_[1] = 1;
    }

    bool run() { return extend(0); }
    std::vector<Integer> elements() const { return {chain_.begin(), chain_.begin() + length_ + 1}; }

private:
    /// Whether n is still in reach if `element` stands at `index`, right after `previous`.
    bool inReach(int index, std::int64_t element, std::int64_t previous) const
    {
        const int stepsLeft = length_ - index;
        if (element << stepsLeft == n_) {
            return true;
        }
        // Otherwise some step does not double. If n has too few factors of 2 for that to be the next step
        // alone, a later one does not, and that grows the chain by 3/2 at most.
        const bool laterStep = stepsLeft - 1 > twos_;
        return stepsLeft > 0 &&
               (laterStep ? (3 * element) << (stepsLeft - 2) : (element + previous) << (stepsLeft - 1)) >= n_;
    }

    bool extend(int last)
    {
        if (last == length_) {
            return chain_[last] == n_;
        }
        if (length_ - last > 8) {
            progress_.throwIfCancelled();
        }
        // In a shortest chain the last step uses the element before it.
        if (last + 1 == length_) {
            chain_[length_] = n_;
            return inChain_[n_ - chain_[last]] != 0;
        }
        std::array<int, longestChain * longestChain / 2> tried;
        auto triedEnd = tried.begin();
        for (int larger = last; larger >= 0 && 2 * chain_[larger] > chain_[last]; --larger) {
            for (int smaller = larger; smaller >= 0; --smaller) {
                const int next = chain_[larger] + chain_[smaller];
                if (next <= chain_[last] || std::int64_t{next} << (length_ - last - 1) < n_) {
                    break;
                }
                if (next >= n_ || !inReach(last + 1, next, chain_[last]) ||
                    (larger < last && std::find(tried.begin(), triedEnd, next) != triedEnd)) {
                    continue;
                }
                *triedEnd++ = next;
                chain_[last + 1] = next;
                inChain_[next] = 1;
                if (extend(last + 1)) {
                    return true;
                }
                inChain_[next] = 0;
            }
        }
        return false;
    }

    int n_;
    int length_;
    int twos_;
    std::array<int, longestChain> chain_{};
    std::vector<std::uint8_t> inChain_;
    const Progress& progress_;
};

} // namespace

AdditionChain shortestChain(int n, const Progress& progress)
{
    for (int length = static_cast<int>(std::bit_width(static_cast<unsigned>(n))) - 1;; ++length) {
        if (Search search(n, length, progress); search.run()) {
            return chainThrough(search.elements());
        }
    }
}

} // namespace expound
