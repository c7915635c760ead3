#include "engine/power/methods/scan.h"
#include "engine/power/methods/sentences.h"

namespace expound {
namespace {

const Line square{
    1, formula("C ← C^{2}"), [](const Occasion& now) {
        return joined({effectOfSquaringInBits(now), phrase("A multiplication follows, whatever the bit is.")},
                      " ");
    }};
const Line multiply{
    1, phrase("if b = 1: C ← C · g"), [](const Occasion& now) {
        return workedOutInBits(
            phrase("This bit is 1, so the product with g is kept in C. That adds 1 to the exponent"), now);
    }};
const Line discard{
    1, phrase("else: D ← C · g, a dummy that is never used"), [](const Occasion&) {
        return phrase("This bit is 0, so C must stay as it is, and the product goes to D, which is never "
                      "used. To someone who watches the operations, this dummy makes a 0 look like a 1.");
    }};

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
    plan.list({&writeInBinary});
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
        .idea = phrase("Also called square-and-multiply-always. It is the binary method from the left, but a "
                       "0 gets a multiplication too, whose product is thrown away. So the order of "
                       "operations says nothing about the bits."),
        .cost = phrase("For any exponent of k bits: k − 1 squarings and k − 1 multiplications. That is a "
                       "third more than the binary method on average."),
        .parameters = {&startParameter},
        .plan = plan,
        .scan = Scan{Multiplies::Regularly, FixedDigits::SquaringFirst},
    };
    return method;
}

} // namespace expound
