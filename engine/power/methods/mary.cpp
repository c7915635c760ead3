#include "engine/power/core/limits.h"
#include "engine/power/methods/digits.h"
#include "engine/power/methods/scan.h"

namespace expound {
namespace {

const Parameter radixParameter{
    .key = "m",
    .symbol = "m",
    .label = phrase("Radix m"),
    .help = phrase("The base in which the exponent is written."),
    .kind = Parameter::Kind::Radix,
    .least = 2,
    .most = limits::radix,
};

const Line keepCopy{1, formula("B ← C"), [](const Occasion&) {
                        return phrase("B keeps a copy of C, to raise it to the power m.");
                    }};
const Line radixBits{1, phrase("for each further bit b of m:")};
const Line radixSquare{2, formula("C ← C^{2}"), [](const Occasion& now) {
                           const int m = now.plan.partition.radix;
                           return phrase("To make room for digit %1, C is raised to the power %2 = %3_{2} by "
                                         "the binary method: a squaring for each further bit.",
                                         now.window().value, m, binaryDigits(m));
                       }};
const Line radixMultiply{2, phrase("if b = 1: C ← C · B"), [](const Occasion& now) {
                             const int m = now.plan.partition.radix;
                             return phrase("This bit of %1 = %2_{2} is 1, so the copy B is multiplied in. A "
                                           "radix that is a power of 2 would not need this.",
                                           m, binaryDigits(m));
                         }};

/// C ← C^m by the binary method.
void raiseToRadix(PlanBuilder& plan, Register c, Register copy, const Bits& m)
{
    plan.load(copy, c, keepCopy);
    for (int bit = m.size() - 2; bit >= 0; --bit) {
        plan.square(c, c, radixSquare);
        if (m[bit]) {
            plan.multiply(c, c, copy, radixMultiply);
        }
    }
}

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
    const int m = spec.number(radixParameter);
    plan.list({&writeInBase});
    plan.setPartition(cutDigits(plan.exponent(), m));
    const std::vector<Window>& digits = plan.partition().windows;
    const PowerTable table = buildEveryPower(plan, m, spec.tablePolicy());

    const bool squaringsSuffice = plan.partition().radix == 2;
    const Bits radix(m);
    const Register c = plan.addVariable("C");
    const Register copy = squaringsSuffice ? nowhere : plan.addVariable("B");
    for (int i = openScan(plan, c, table[digits[0].value], spec.start(), digitOpening);
         i < std::ssize(digits); ++i) {
        const Window& digit = digits[i];
        if (squaringsSuffice) {
            squareThrough(plan, c, i, digit.lowest + plan.partition().width - 1, digit.lowest,
                          squarePerDigit);
        } else {
            plan.moveTo(i, digit.lowest);
            raiseToRadix(plan, c, copy, radix);
        }
        if (digit.value != 0) {
            plan.multiply(c, c, table[digit.value], multiplyByDigit);
        }
    }
    if (squaringsSuffice) {
        plan.list({&squarePerDigit, &multiplyByDigit, &returnLine});
    } else {
        plan.list({&keepCopy, &radixBits, &radixSquare, &radixMultiply, &multiplyByDigit, &returnLine});
    }
    return c;
}

/// For m = 2^w.
double meanCount(int bits, const MethodSpec& spec)
{
    const int m = spec.number(radixParameter);
    const int width = widthOfRadix(m);
    const int topDigit = spec.start() == Start::One ? width + 1 : 0;
    return everyPowerCost(m) + topDigit + (digitCount(bits, width) - 1) * (width + (m - 1.0) / m);
}

} // namespace

const Method& maryMethod()
{
    static const Method method{
        .id = "m-ary",
        .name = phrase("m-ary"),
        .idea = phrase("Write e in base m and store a power of g for every digit, so that a whole digit "
                       "costs one multiplication."),
        .cost = phrase("For m = 2^{w} and k bits: m − 2 operations for the table, about k squarings, and at "
                       "most k/w multiplications. "
                       "A larger m saves multiplications until the table costs more than it saves."),
        .parameters = {&radixParameter, &tableParameter, &startParameter},
        .plan = plan,
        .meanCount = meanCount,
        .scan = Scan{Multiplies::AfterNonzeroDigit, FixedDigits::SquaringFirst},
    };
    return method;
}

} // namespace expound
