#include "engine/power/core/limits.h"
#include "engine/power/methods/scan.h"
#include "engine/power/methods/window_mean.h"

#include <algorithm>

namespace expound {
namespace {

const Parameter zerosParameter{
    .key = "zeros",
    .symbol = "z",
    .label = phrase("Zeros z"),
    .help = phrase("How many zeros in a row close a window."),
    .kind = Parameter::Kind::Number,
    .least = 1,
    .most = limits::width,
    .fallback = 2,
};

const Parameter fromParameter{
    .key = "from",
    .label = phrase("Cut from"),
    .help = phrase("The end of the exponent at which the cutting begins."),
    .kind = Parameter::Kind::Choice,
    .choices = {{"msb", phrase("Top")}, {"lsb", phrase("Bottom")}},
    .fallback = 0,
};

const Line cutLine{0, phrase("cut at w bits or before z zeros")};

int strideOf(Direction from)
{
    return from == Direction::FromTop ? -1 : 1;
}

Text whyCut(const Partition& partition, const Window& window, const Bits& e)
{
    if (window.value == 0) {
        return whyZerosAreSkipped(window);
    }
    if (window.length == partition.width) {
        return phrase("A 1 opens a window, and it closes at its full width of w = %1.", window.length);
    }
    const int stride = strideOf(partition.cutFrom);
    const int next = stride < 0 ? window.lowest - 1 : window.highest() + 1;
    const int zeros = e.zerosFrom(next, stride);
    if (zeros == 0) {
        return phrase("A 1 opens a window, and it closes where the exponent ends.");
    }
    if (zeros >= partition.closingZeros) {
        return phrase("A 1 opens a window, and it closes because at least z = %1 zeros follow in a row.",
                      partition.closingZeros);
    }
    return phrase(
        "A 1 opens a window. It would end in zeros, so it gives them back and closes on its last 1.");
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
            .whyCut = whyCut};
}

WindowRule ruleOf(const MethodSpec& spec)
{
    return {spec.number(widthParameter), spec.number(zerosParameter), spec.choice<Direction>(fromParameter)};
}

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
    return planOddWindows(plan, spec, cut(plan.exponent(), ruleOf(spec)), cutLine);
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
        .idea = phrase("Let each 1 open a window, and close it at w bits or before z zeros in a row, so that "
                       "it begins and ends in 1."),
        .cost = phrase("2^{w−1} operations for the table, about k squarings for k bits, and a multiplication "
                       "for each nonzero window. "
                       "A small z gives shorter windows, and more of them."),
        .parameters = {&widthParameter, &zerosParameter, &fromParameter, &tableParameter, &startParameter},
        .plan = plan,
        .meanCount = meanCount,
        .scan = Scan{Multiplies::AfterOddWindow},
    };
    return method;
}

} // namespace expound
