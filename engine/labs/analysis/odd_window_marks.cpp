#include "engine/labs/analysis/odd_window_marks.h"

#include "engine/labs/analysis/bit_automaton.h"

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
    const bool fromBottom = rule.from == Direction::FromBottom;
    std::optional<KnownBits> known =
        bitsOfAllAccepted<Cutter>(bits, [&](const Cutter& state, int ordinal, bool bit) {
            const int place = fromBottom ? ordinal : bits - 1 - ordinal;
            return place == bits - 1 && !bit ? std::nullopt : state.after(bit, marks[place], rule);
        });
    if (known && fromBottom) {
        std::ranges::reverse(*known);
    }
    return known;
}

} // namespace expound
