#include "engine/analysis/odd_window_marks.h"

#include <set>

namespace expound {

namespace {

/// A cutter that reads one bit at a time. A length of 0 means that no window is open.
struct Cutter {
    int length = 0;
    int zeros = 0;
    bool hasMark = false;

    auto operator<=>(const Cutter&) const = default;

    bool mayEnd() const { return length == 0 || hasMark; }

    /// None if the bit contradicts the marks.
    std::optional<Cutter> after(bool bit, bool isMarked, const WindowRule& rule) const
    {
        // The mark is on a window's first 1 when cutting from the bottom, and on its last from the top.
        const bool markFits = rule.from == Direction::FromBottom ? isMarked == (bit && length == 0)
                              : bit                              ? !hasMark
                                                                 : !isMarked;
        if (!markFits) {
            return {};
        }
        if (length == 0 && !bit) {
            return *this;
        }
        const Cutter next{length + 1, bit ? 0 : zeros + 1, hasMark || isMarked};
        if (next.length < rule.width && next.zeros < rule.zeros) {
            return next;
        }
        return next.hasMark ? std::optional(Cutter()) : std::nullopt;
    }
};

} // namespace

std::optional<KnownBits> bitsUnderOddWindows(const std::vector<bool>& marks, const WindowRule& rule)
{
    const int bits = static_cast<int>(marks.size());
    const auto placeOf = [&](int ordinal) {
        return rule.from == Direction::FromBottom ? ordinal : bits - 1 - ordinal;
    };
    const auto forEachMove = [&](int ordinal, const std::set<Cutter>& states, const auto& visit) {
        const int place = placeOf(ordinal);
        for (const Cutter& state : states) {
            for (int bit = place == bits - 1 ? 1 : 0; bit <= 1; ++bit) {
                if (const std::optional<Cutter> next = state.after(bit == 1, marks[place], rule)) {
                    visit(state, bit, *next);
                }
            }
        }
    };

    // Forwards, the states that can be reached; then backwards, those of them from which the end can be.
    std::vector<std::set<Cutter>> reached(bits + 1);
    reached[0] = {Cutter()};
    for (int i = 0; i < bits; ++i) {
        forEachMove(i, reached[i],
                    [&](const Cutter&, int, const Cutter& next) { reached[i + 1].insert(next); });
    }
    std::set<Cutter> viable = reached[bits];
    std::erase_if(viable, [](const Cutter& state) { return !state.mayEnd(); });
    if (viable.empty()) {
        return {};
    }
    KnownBits known(bits, unknownBit);
    for (int i = bits - 1; i >= 0; --i) {
        std::set<Cutter> before;
        std::set<int> possible;
        forEachMove(i, reached[i], [&](const Cutter& state, int bit, const Cutter& next) {
            if (viable.contains(next)) {
                before.insert(state);
                possible.insert(bit);
            }
        });
        if (possible.size() == 1) {
            known[bits - 1 - placeOf(i)] = static_cast<char>('0' + *possible.begin());
        }
        viable = std::move(before);
    }
    return known;
}

} // namespace expound
