#include "engine/power/methods/scan.h"
#include "engine/power/methods/sentences.h"

#include <array>

namespace expound {
namespace {

const Line lowerIsBase{
    0, phrase("R_{0} ← g, for the leftmost bit"), [](const Occasion&) {
        return joined(
            {phrase(
                 "R_{0} holds the result so far. The leftmost bit of e is always 1, so R_{0} starts at g."),
             copyingIsFree()},
            " ");
    }};
const Line upperIsSquare{0, formula("R_{1} ← g^{2}"), [](const Occasion&) {
                             return phrase(
                                 "R_{1} is the next rung of the ladder: its exponent is 1 more than that of "
                                 "R_{0}. So it starts at g^{2}, which takes a squaring.");
                         }};
const Line lowerIsOne{0, formula("R_{0} ← 1"), [](const Occasion&) {
                          return phrase("R_{0} holds the result so far, and starts at g^{0} = 1. Operations "
                                        "on this 1 are counted like any other.");
                      }};
const Line upperIsBase{0, formula("R_{1} ← g"), [](const Occasion&) {
                           return phrase("R_{1} is the next rung of the ladder: its exponent is 1 more than "
                                         "that of R_{0}. So it starts at g, at no cost.");
                       }};
const Line multiplyPair{
    1, formula("R_{1−b} ← R_{0} · R_{1}"), [](const Occasion& now) {
        const int bit = now.window().value;
        return joined(
            {workedOut(phrase("Every bit begins by multiplying R_{0} by R_{1}, which adds their exponents"),
                       now),
             phrase("This bit is %1, so the product goes to R_{%2}.", bit, 1 - bit)},
            " ");
    }};
const Line squareOne{
    1, formula("R_{b} ← R_{b}^{2}"), [](const Occasion& now) {
        return joined(
            {workedOut(phrase("This bit is %1, so R_{%1} is squared, which doubles its exponent",
                              now.window().value),
                       now),
             phrase("Now the exponent of R_{0} is the bits read so far, and that of R_{1} is again 1 more.")},
            " ");
    }};
const Line returnLower{0, phrase("return R_{0}")};

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
    plan.list({&writeInBinary});
    plan.setPartition(singleBits(plan.exponent()));
    const std::vector<Window>& bits = plan.partition().windows;
    const std::array<Register, 2> r{plan.addVariable("R_{0}"), plan.addVariable("R_{1}")};

    const bool fromOne = spec.start() == Start::One;
    if (fromOne) {
        plan.list({&lowerIsOne, &upperIsBase, &bitOpening.allWindows});
        plan.loadOne(r[0], lowerIsOne);
        plan.load(r[1], plan.base(), upperIsBase);
    } else {
        plan.list({&lowerIsBase, &upperIsSquare, &bitOpening.furtherWindows});
        plan.moveTo(0, bits[0].lowest);
        plan.load(r[0], plan.base(), lowerIsBase);
        plan.square(r[1], plan.base(), upperIsSquare);
    }
    // Invariant: R1 = R0 · g, and the exponent of R0 is the bits read so far.
    for (int i = fromOne ? 0 : 1; i < std::ssize(bits); ++i) {
        const int b = bits[i].value;
        plan.moveTo(i, bits[i].lowest);
        plan.multiply(r[1 - b], r[0], r[1], multiplyPair);
        plan.square(r[b], r[b], squareOne);
    }
    plan.list({&multiplyPair, &squareOne, &returnLower});
    return r[0];
}

} // namespace

const Method& ladderMethod()
{
    static const Method method{
        .id = "ladder",
        .name = phrase("Montgomery ladder"),
        .idea = phrase("Keep two powers whose exponents differ by 1. For each bit, multiply them and square "
                       "one of them. So all bits look alike, and no product is made just to be thrown away."),
        .cost = phrase("For any exponent of k bits: k squarings and k − 1 multiplications."),
        .parameters = {&startParameter},
        .plan = plan,
        .scan = Scan{Multiplies::Regularly, FixedDigits::SquaringLast},
    };
    return method;
}

} // namespace expound
