#include "engine/power/core/limits.h"
#include "engine/power/methods/scan.h"
#include "engine/power/methods/window_cuts.h"
#include "engine/power/methods/window_mean.h"

#include <algorithm>

namespace expound {
namespace {

const Parameter zerosParameter{
    .key = "zeros",
    .symbol = "z",
    .label = phrase("Closing zeros z"),
    .help = phrase("A window closes early when it meets z zeros in a row."),
    .kind = Parameter::Kind::Number,
    .least = 1,
    .most = limits::width,
    .fallback = 2,
};

const Parameter fromParameter{
    .key = "from",
    .label = phrase("Cut from"),
    .help = phrase("The end of e at which the cutting into windows begins: the left is the most significant "
                   "bit, and the right the least."),
    .kind = Parameter::Kind::Choice,
    .choices = {{"msb", phrase("Left")}, {"lsb", phrase("Right")}},
    .fallback = 0,
};

const Line stopAtZeros{2, phrase("but stop once you have z zeros in a row,")};

int strideOf(Direction from)
{
    return from == Direction::FromTop ? -1 : 1;
}

/// A 1 opens a window. It closes at `width` bits or before `zeros` zeros in a row, and ends on its last 1.
Partition cut(const Bits& e, const WindowRule& rule)
{
    const int stride = strideOf(rule.from);
    std::vector<Window> windows;
    for (int at = stride < 0 ? e.size() - 1 : 0; at >= 0 && at < e.size();
         at += stride * windows.back().length) {
        int length = e[at] ? 1 : e.zerosFrom(at, stride);
        for (int seen = 1; e[at] && seen < rule.width && seen - length < rule.zeros; ++seen) {
            if (e[at + stride * seen]) {
                length = seen + 1;
            }
        }
        const int lowest = stride < 0 ? at - length + 1 : at;
        windows.push_back({lowest, length, e[at] ? e.slice(lowest, length) : 0});
    }
    if (rule.from == Direction::FromBottom) {
        std::ranges::reverse(windows);
    }
    return {.windows = std::move(windows),
            .width = rule.width,
            .closingZeros = rule.zeros,
            .cutFrom = rule.from,
            .whyCut = whyTrimmedWindow};
}

WindowRule ruleOf(const MethodSpec& spec)
{
    return {spec.number(widthParameter), spec.number(zerosParameter), spec.choice<Direction>(fromParameter)};
}

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
    const WindowRule rule = ruleOf(spec);
    plan.list({&cutFromLine(rule.from), &takeZerosLine, &takeWidthThenLine, &stopAtZeros,
               &giveBackLine(rule.from)});
    return planOddWindows(plan, spec, cut(plan.exponent(), rule));
}

double meanCount(int bits, const MethodSpec& spec)
{
    return meanOddWindowCount(bits, ruleOf(spec), spec.start());
}

} // namespace

const Method& vlnwMethod()
{
    static const Method method{
        .id = "vlnw",
        .name = phrase("Variable windows (VLNW)"),
        .idea = phrase("VLNW stands for variable-length nonzero windows. Each 1 opens a window, which closes "
                       "at w bits or at z zeros in a row, and gives back the zeros that it took last. Each "
                       "window then costs one multiplication."),
        .cost = phrase("For an exponent of k bits: 2^{w−1} operations for the table if w > 1, about k "
                       "squarings, and a multiplication for each nonzero window after the first. A small z "
                       "gives shorter windows, and more of them."),
        .parameters = {&widthParameter, &zerosParameter, &fromParameter, &tableParameter, &startParameter},
        .plan = plan,
        .meanCount = meanCount,
        .scan = Scan{Multiplies::AfterOddWindow},
    };
    return method;
}

} // namespace expound
