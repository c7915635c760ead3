#include "engine/power/methods/scan.h"

namespace expound {
namespace {

const Line square{
    1, formula("C ← C^{2}"), [](const Occasion&) {
        return phrase("Squaring appends a 0 to the exponent. A multiplication follows, whatever the bit is.");
    }};
const Line multiply{1, phrase("if b = 1: C ← C · g"), [](const Occasion&) {
                        return phrase(
                            "This bit is 1, so the product is kept: it turns the appended 0 into a 1.");
                    }};
const Line discard{1, phrase("else: D ← C · g, never used"), [](const Occasion&) {
                       return phrase("This bit is 0, so the product is thrown away. It is a dummy that makes "
                                     "a 0 look like a 1 from outside.");
                   }};

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
    plan.setPartition(singleBits(plan.exponent()));
    const std::vector<Window>& bits = plan.partition().windows;

    const Register c = plan.addVariable("C");
    const Register d = plan.addVariable("D");
    for (int i = openScan(plan, c, plan.base(), spec.start(), bitOpening); i < std::ssize(bits); ++i) {
        plan.moveTo(i, bits[i].lowest);
        plan.square(c, c, square);
        if (bits[i].value == 1) {
            plan.multiply(c, c, plan.base(), multiply);
        } else {
            plan.multiplyAsDummy(d, c, plan.base(), discard);
        }
    }
    plan.list({&square, &multiply, &discard, &returnLine});
    return c;
}

} // namespace

const Method& alwaysMultiplyMethod()
{
    static const Method method{
        .id = "always-multiply",
        .name = phrase("Always multiply"),
        .idea = phrase("Binary from the left, with a discarded multiplication on each 0, so that the order "
                       "of operations says nothing about the bits."),
        .cost = phrase(
            "k − 1 squarings and k − 1 multiplications for any k bits: a third more than binary on average."),
        .parameters = {&startParameter},
        .plan = plan,
        .scan = Scan{Multiplies::Regularly, FixedDigits::SquaringFirst},
    };
    return method;
}

} // namespace expound
