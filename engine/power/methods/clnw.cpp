#include "engine/power/methods/scan.h"
#include "engine/power/methods/window_mean.h"

#include <algorithm>

namespace expound {
namespace {

const Line cutLine{0, phrase("from the bottom, cut w bits at each 1")};

Text whyCut(const Partition& partition, const Window& window, const Bits&)
{
    if (window.value == 0) {
        return whyZerosAreSkipped(window);
    }
    return window.length == partition.width
               ? phrase("From the bottom, a 1 opens a window of exactly w = %1 bits. It ends in that 1, so "
                        "its value %2 is odd.",
                        window.length, window.value)
               : phrase("A 1 opens a window, but the exponent ends before it has w = %1 bits.",
                        partition.width);
}

/// From the lowest bit, each 1 opens a window of `width` bits, so every nonzero window is odd.
Partition cut(const Bits& e, int width)
{
    std::vector<Window> windows;
    for (int at = 0; at < e.size(); at += windows.back().length) {
        if (e[at]) {
            const int length = std::min(width, e.size() - at);
            windows.push_back({at, length, e.slice(at, length)});
        } else {
            windows.push_back({at, e.zerosFrom(at, 1), 0});
        }
    }
    std::ranges::reverse(windows);
    return {
        .windows = std::move(windows), .width = width, .cutFrom = Direction::FromBottom, .whyCut = whyCut};
}

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
    return planOddWindows(plan, spec, cut(plan.exponent(), spec.number(widthParameter)), cutLine);
}

double meanCount(int bits, const MethodSpec& spec)
{
    const int width = spec.number(widthParameter);
    return meanOddWindowCount(bits, {width, width, Direction::FromBottom}, spec.start());
}

} // namespace

const Method& clnwMethod()
{
    static const Method method{
        .id = "clnw",
        .name = phrase("Constant windows (CLNW)"),
        .idea = phrase("Pass over zeros from the bottom, and let each 1 open a window of w bits. There are "
                       "fewer windows than digits, and all are odd."),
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
