#include "engine/power/methods/scan.h"
#include "engine/power/methods/window_cuts.h"
#include "engine/power/methods/window_mean.h"

#include <algorithm>

namespace expound {
namespace {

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
    return {.windows = std::move(windows),
            .width = width,
            .cutFrom = Direction::FromTop,
            .whyCut = whyTrimmedWindow};
}

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
    plan.list({&cutFromLine(Direction::FromTop), &takeZerosLine, &takeWidthThenLine,
               &giveBackLine(Direction::FromTop)});
    return planOddWindows(plan, spec, cut(plan.exponent(), spec.number(widthParameter)));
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
        .idea = phrase("Read the bits of e from the left, and skip zeros. At a 1, take up to w bits, and "
                       "give back any zeros at their end. Each such window is odd, and costs one "
                       "multiplication by a power from a table."),
        .cost = phrase("For an exponent of k bits: 2^{w−1} operations for the table if w > 1, about k "
                       "squarings, and about k/(w + 1) multiplications."),
        .parameters = {&widthParameter, &tableParameter, &startParameter},
        .plan = plan,
        .meanCount = meanCount,
        .scan = Scan{Multiplies::AfterOddWindow},
    };
    return method;
}

} // namespace expound
