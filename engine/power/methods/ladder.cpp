#include "engine/power/methods/scan.h"

#include <array>

namespace expound {
namespace {

const Line lowerIsBase{0, formula("R_{0} ← g"), [](const Occasion&) {
                           return phrase("The top bit is always 1, so R_{0} starts as g for free.");
                       }};
const Line upperIsSquare{0, formula("R_{1} ← g^{2}"), [](const Occasion&) {
                             return phrase(
                                 "R_{1} starts one rung higher. From now on it always equals R_{0} · g.");
                         }};
const Line lowerIsOne{0, formula("R_{0} ← 1"), [](const Occasion&) { return phrase("R_{0} starts as 1."); }};
const Line upperIsBase{0, formula("R_{1} ← g"), [](const Occasion&) {
                           return phrase("R_{1} starts as g, and always equals R_{0} · g.");
                       }};
const Line multiplyPair{1, formula("R_{1−b} ← R_{0} · R_{1}"), [](const Occasion& now) {
                            const int bit = now.window().value;
                            return phrase("Every bit multiplies the pair, which gives the odd rung. This bit "
                                          "is %1, so the product goes to R_{%2}.",
                                          bit, 1 - bit);
                        }};
const Line squareOne{1, formula("R_{b} ← R_{b}^{2}"), [](const Occasion& now) {
                         return phrase("This bit is %1, so R_{%1} is squared. R_{0} now has the bit "
                                       "appended, and R_{1} is again one rung higher.",
                                       now.window().value);
                     }};
const Line returnLower{0, phrase("return R_{0}")};

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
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
        .idea = phrase("Keep two neighbouring powers. Each bit multiplies them and squares one, so all bits "
                       "look alike and nothing is a dummy."),
        .cost = phrase("k squarings and k − 1 multiplications for any k bits."),
        .parameters = {&startParameter},
        .plan = plan,
        .scan = Scan{Multiplies::Regularly, FixedDigits::SquaringLast},
    };
    return method;
}

} // namespace expound
