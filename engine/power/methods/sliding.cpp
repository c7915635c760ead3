#include "engine/power/methods/scan.h"
#include "engine/power/methods/window_mean.h"

#include <algorithm>

namespace expound {
namespace {

const Line cutLine{0, phrase("from the top, cut 1…1 of at most w bits")};

Text whyCut(const Partition& partition, const Window& window, const Bits&)
{
    if (window.value == 0) {
        return whyZerosAreSkipped(window);
    }
    if (window.length == partition.width) {
        return phrase("From the top, a 1 opens a window of w = %1 bits. It ends in 1, so its value %2 is odd "
                      "and it stays whole.",
                      window.length, window.value);
    }
    return window.lowest == 0 ? phrase("A 1 opens a window, but the exponent ends before it has w = %1 bits.",
                                       partition.width)
                              : phrase("A 1 opens a window of up to w = %1 bits. It would end in 0, so it "
                                       "shrinks back to its last 1.",
                                       partition.width);
}

/// From the top bit, each 1 opens the longest window of at most `width` bits that ends in 1.
Partition cut(const Bits& e, int width)
{
    std::vector<Window> windows;
    for (int top = e.size() - 1; top >= 0; top = windows.back().lowest - 1) {
        if (e[top]) {
            int lowest = std::max(0, top - width + 1);
            lowest += e.zerosFrom(lowest, 1);
            windows.push_back({lowest, top - lowest + 1, e.slice(lowest, top - lowest + 1)});
        } else {
            const int zeros = e.zerosFrom(top, -1);
            windows.push_back({top - zeros + 1, zeros, 0});
        }
    }
    return {.windows = std::move(windows), .width = width, .cutFrom = Direction::FromTop, .whyCut = whyCut};
}

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
    return planOddWindows(plan, spec, cut(plan.exponent(), spec.number(widthParameter)), cutLine);
}

double meanCount(int bits, const MethodSpec& spec)
{
    const int width = spec.number(widthParameter);
    return meanOddWindowCount(bits, {width, width, Direction::FromTop}, spec.start());
}

} // namespace

const Method& slidingMethod()
{
    static const Method method{
        .id = "sliding",
        .name = phrase("Sliding window"),
        .idea = phrase("Slide over zeros from the top, and take up to w bits that begin and end in 1 with "
                       "one multiplication from a table of odd powers."),
        .cost = phrase("2^{w−1} operations for the table, about k squarings for k bits, and about k/(w + 1) "
                       "multiplications."),
        .parameters = {&widthParameter, &tableParameter, &startParameter},
        .plan = plan,
        .meanCount = meanCount,
        .scan = Scan{Multiplies::AfterOddWindow},
    };
    return method;
}

} // namespace expound
