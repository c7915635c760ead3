#include "engine/power/chains/addition_sequence.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace expound {
namespace {

constexpr int exactBelow = 32;

/// Tries every ascending chain, smaller elements first. Sets of numbers are bit masks.
class ExactSearch {
public:
    explicit ExactSearch(std::uint64_t targets) : targets_(targets) {}

    std::uint64_t run()
    {
        for (int spare = 0; best_ == 0; ++spare) {
            extend(0b10, 0b100, spare, 0);
        }
        return best_;
    }

private:
    /// `spare` more elements may be added that are not targets.
    void extend(std::uint64_t chain, std::uint64_t sums, int spare, int doublings)
    {
        const std::uint64_t missing = targets_ & ~chain;
        if (missing == 0) {
            if (doublings > bestDoublings_) {
                best_ = chain;
                bestDoublings_ = doublings;
            }
            return;
        }
        const int nextTarget = std::countr_zero(missing);
        for (int next = spare > 0 ? static_cast<int>(std::bit_width(chain)) : nextTarget; next <= nextTarget;
             ++next) {
            if (has(sums, next)) {
                const std::uint64_t longer = chain | std::uint64_t{1} << next;
                const bool doubling = next % 2 == 0 && has(chain, next / 2);
                extend(longer, sums | longer << next, spare - (next == nextTarget ? 0 : 1),
                       doublings + (doubling ? 1 : 0));
            }
        }
    }

    static bool has(std::uint64_t set, int number) { return (set >> number & 1) != 0; }

    std::uint64_t targets_;
    std::uint64_t best_ = 0;
    int bestDoublings_ = -1;
};

/// A number to add so that `element` becomes a sum; best of all, one that is a sum already.
int helperFor(const AdditionSequence& sequence, int element)
{
    const bool even = element % 2 == 0;
    if (even && largerSummand(sequence, element / 2) != 0) {
        return element / 2;
    }
    const auto below = std::reverse_iterator(sequence.find(element));
    for (auto other = below; other != sequence.rend(); ++other) {
        if (largerSummand(sequence, element - *other) != 0) {
            return element - *other;
        }
    }
    if (2 * *below > element) {
        return element - *below;
    }
    return even ? element / 2 : element - 1;
}

AdditionSequence countingByTwos(int last)
{
    AdditionSequence sequence{1, 2};
    for (int odd = 3; odd <= last; odd += 2) {
        sequence.insert(odd);
    }
    return sequence;
}

} // namespace

int largerSummand(const AdditionSequence& sequence, int element)
{
    if (element % 2 == 0 && sequence.contains(element / 2)) {
        return element / 2;
    }
    for (auto larger = std::reverse_iterator(sequence.lower_bound(element));
         larger != sequence.rend() && 2 * *larger > element; ++larger) {
        if (sequence.contains(element - *larger)) {
            return *larger;
        }
    }
    return 0;
}

AdditionSequence additionSequence(const std::set<int>& targets)
{
    AdditionSequence sequence = targets;
    sequence.insert(1);
    const int last = *sequence.rbegin();

    // From the top down, make each large element a sum. What that adds is smaller, so its turn comes.
    auto element = std::prev(sequence.end());
    for (; *element >= exactBelow; --element) {
        if (largerSummand(sequence, *element) == 0) {
            sequence.insert(helperFor(sequence, *element));
        }
    }
    std::uint64_t small = 0;
    std::for_each(sequence.begin(), std::next(element),
                  [&small](int number) { small |= std::uint64_t{1} << number; });
    for (std::uint64_t found = ExactSearch(small).run(); found != 0; found &= found - 1) {
        sequence.insert(std::countr_zero(found));
    }

    const bool allOdd = std::ranges::all_of(targets, [](int target) { return target % 2 == 1; });
    return allOdd && std::ssize(sequence) > last / 2 + 2 ? countingByTwos(last) : sequence;
}

} // namespace expound
