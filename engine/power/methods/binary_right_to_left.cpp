#include "engine/power/methods/scan.h"

namespace expound {
namespace {

const Line loadBase{0, formula("Q ← g"), [](const Occasion&) {
                        return phrase(
                            "The running square Q starts as g, the power that the bottom bit stands for.");
                    }};
const Line eachBit{0, phrase("for each bit b, from the bottom:")};
const Line loadFirst{1, phrase("if b is the first 1: C ← Q"), [](const Occasion& now) {
                         return phrase("Bit %1 is the first 1, so C starts as a copy of Q, for free.",
                                       now.operation.place);
                     }};

Text whyMultiply(const Occasion& now)
{
    return phrase("Bit %1 is 1, so its power Q is multiplied into C. That adds 2^{%1} to the exponent.",
                  now.operation.place);
}

const Line multiplyLater{1, phrase("if b is a later 1: C ← C · Q"), whyMultiply};
const Line multiplyAny{1, phrase("if b = 1: C ← C · Q"), whyMultiply};
const Line square{
    1, phrase("unless b is the top bit: Q ← Q^{2}"), [](const Occasion& now) {
        return now.window().value == 1
                   ? phrase("Squaring Q gives the power for bit %1. That bit is 1, so C will take it.",
                            now.operation.place)
                   : phrase("Squaring Q gives the power for bit %1. That bit is 0, so C stays as it is.",
                            now.operation.place);
    }};

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
    const Bits& e = plan.exponent();
    plan.setPartition(singleBits(e, Direction::FromBottom));
    const auto moveToBit = [&](int bit) { plan.moveTo(e.size() - 1 - bit, bit); };
    const Register c = plan.addVariable("C");
    const Register q = plan.addVariable("Q");

    const bool fromOne = spec.start() == Start::One;
    if (fromOne) {
        plan.list({&startFromOne, &loadBase, &eachBit, &multiplyAny, &square, &returnLine});
        plan.loadOne(c, startFromOne);
    } else {
        plan.list({&loadBase, &eachBit, &loadFirst, &multiplyLater, &square, &returnLine});
    }
    moveToBit(0);
    plan.load(q, plan.base(), loadBase);
    const int firstOne = e.zerosFrom(0, 1);
    for (int bit = 0; bit < e.size(); ++bit) {
        if (bit == firstOne && !fromOne) {
            plan.load(c, q, loadFirst);
        } else if (e[bit]) {
            plan.multiply(c, c, q, fromOne ? multiplyAny : multiplyLater);
        }
        if (bit + 1 < e.size()) {
            moveToBit(bit + 1);
            plan.square(q, q, square);
        }
    }
    return c;
}

} // namespace

const Method& binaryRightToLeftMethod()
{
    static const Method method{
        .id = "binary-rl",
        .name = phrase("Binary, right to left"),
        .idea =
            phrase("Square Q through g, g^{2}, g^{4}, …, and multiply into C those whose bits of e are 1."),
        .cost = phrase("As many operations as left to right, and one more register. The squarings never wait "
                       "for the multiplications."),
        .parameters = {&startParameter},
        .plan = plan,
        .scan = Scan{Multiplies::OnEachOneFromBottom},
    };
    return method;
}

} // namespace expound
