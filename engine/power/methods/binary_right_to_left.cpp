#include "engine/power/methods/scan.h"
#include "engine/power/methods/sentences.h"

namespace expound {
namespace {

const Line loadBase{0, formula("Q ← g"), [](const Occasion&) {
                        return joined({phrase("Q will run through g, g^{2}, g^{4}, …, one power for each bit "
                                              "of e. The rightmost bit is worth 1, so Q starts at g."),
                                       copyingIsFree()},
                                      " ");
                    }};
const Line eachBit{0, phrase("for each bit b, right to left:")};
const Line loadFirst{1, phrase("if b is the first 1 that you meet: C ← Q"), [](const Occasion& now) {
                         return startOfC(phrase(
                             "The first 1 from the right is the bit worth 2^{%1}, so C starts at Q = g^{%2}.",
                             now.operation.place, now.made));
                     }};

Text whyMultiply(const Occasion& now)
{
    return workedOut(
        phrase("The bit worth 2^{%1} is 1, so its power Q is multiplied into C, and their exponents add",
               now.operation.place),
        now);
}

const Line multiplyLater{1, phrase("if b is a later 1: C ← C · Q"), whyMultiply};
const Line multiplyAny{1, phrase("if b = 1: C ← C · Q"), whyMultiply};
const Line square{1, phrase("unless b is the leftmost bit: Q ← Q^{2}"), [](const Occasion& now) {
                      return joined(
                          {workedOut(phrase("Squaring Q doubles its exponent, for the bit worth 2^{%1}",
                                            now.operation.place),
                                     now),
                           now.window().value == 1
                               ? phrase("That bit is 1, so the result needs this power.")
                               : phrase("That bit is 0, so the result does not need this power.")},
                          " ");
                  }};

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
    const Bits& e = plan.exponent();
    plan.list({&writeInBinary});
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
        .idea = phrase("Also called repeated squaring. Square again and again to get g, g^{2}, g^{4}, …, one "
                       "power for each bit of e, and multiply together those whose bits are 1."),
        .cost = phrase("As many operations as from left to right, but two numbers are kept in place of one. "
                       "The squarings never wait for the multiplications."),
        .parameters = {&startParameter},
        .plan = plan,
        .scan = Scan{Multiplies::OnEachOneFromBottom},
    };
    return method;
}

} // namespace expound
