#include "engine/power/methods/scan.h"
#include "engine/power/methods/sentences.h"

namespace expound {
namespace {

const Line square{1, formula("C ← C^{2}"), [](const Occasion& now) {
                      return joined({effectOfSquaringInBits(now),
                                     now.window().value == 1
                                         ? phrase("This bit is 1, so a multiplication follows.")
                                         : phrase("This bit is 0, so that is all it needs.")},
                                    " ");
                  }};
const Line multiply{
    1, phrase("if b = 1: C ← C · g"), [](const Occasion& now) {
        return workedOutInBits(
            phrase("This bit is 1. Multiplying by g adds 1 to the exponent, and turns its last 0 into a 1"),
            now);
    }};

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
    plan.list({&writeInBinary});
    plan.setPartition(singleBits(plan.exponent()));
    const std::vector<Window>& bits = plan.partition().windows;

    const Register c = plan.addVariable("C");
    for (int i = openScan(plan, c, plan.base(), spec.start(), bitOpening); i < std::ssize(bits); ++i) {
        plan.moveTo(i, bits[i].lowest);
        plan.square(c, c, square);
        if (bits[i].value == 1) {
            plan.multiply(c, c, plan.base(), multiply);
        }
    }
    plan.list({&square, &multiply, &returnLine});
    return c;
}

} // namespace

const Method& binaryLeftToRightMethod()
{
    static const Method method{
        .id = "binary-lr",
        .name = phrase("Binary, left to right"),
        .idea = phrase("Also called square-and-multiply. Build the exponent bit by bit from the left: a "
                       "squaring appends a 0 to it, and a multiplication by g turns that 0 into a 1."),
        .cost = phrase("For an exponent of k bits: k − 1 squarings, and a multiplication for each 1 after "
                       "the first. That is 1.5·(k − 1) operations on average."),
        .parameters = {&startParameter},
        .plan = plan,
        .scan = Scan{Multiplies::OnEachOne, FixedDigits::SquaringFirst},
    };
    return method;
}

} // namespace expound
