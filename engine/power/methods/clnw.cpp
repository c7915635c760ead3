#include "engine/power/methods/scan.h"
#include "engine/power/methods/window_cuts.h"
#include "engine/power/methods/window_mean.h"

#include <algorithm>

namespace expound {
namespace {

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
    return {.windows = std::move(windows),
            .width = width,
            .cutFrom = Direction::FromBottom,
            .whyCut = whyWholeWindow};
}

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
    plan.list({&cutFromLine(Direction::FromBottom), &takeZerosLine, &takeWidthLine});
    return planOddWindows(plan, spec, cut(plan.exponent(), spec.number(widthParameter)));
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
        .idea = phrase("CLNW stands for constant-length nonzero windows. Read the bits of e from the right, "
                       "skip zeros, and let each 1 open a window of w bits. Then work through the windows "
                       "from the left, with one multiplication for each."),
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
