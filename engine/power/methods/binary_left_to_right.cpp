#include "engine/power/methods/scan.h"

namespace expound {
namespace {

const Line square{1, formula("C ← C^{2}"), [](const Occasion& now) {
                      return now.window().value == 1
                                 ? phrase("Squaring doubles the exponent, which appends a 0. This bit is 1, "
                                          "so a multiplication follows.")
                                 : phrase("Squaring doubles the exponent, which appends a 0. This bit is 0, "
                                          "so that is all it needs.");
                  }};
const Line multiply{
    1, phrase("if b = 1: C ← C · g"), [](const Occasion&) {
        return phrase(
            "This bit is 1. Multiplying by g adds 1 to the exponent, and turns the appended 0 into a 1.");
    }};

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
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
        .idea = phrase("Build the exponent bit by bit from the top: a squaring appends a 0, and a "
                       "multiplication by g turns it into a 1."),
        .cost = phrase("For k bits, k − 1 squarings, and a multiplication for each 1 after the first: 1.5·(k "
                       "− 1) operations on average."),
        .parameters = {&startParameter},
        .plan = plan,
        .scan = Scan{Multiplies::OnEachOne, FixedDigits::SquaringFirst},
    };
    return method;
}

} // namespace expound
