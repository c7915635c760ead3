#include "engine/power/core/limits.h"
#include "engine/power/methods/digits.h"
#include "engine/power/methods/scan.h"
#include "engine/power/methods/sentences.h"

namespace expound {
namespace {

const Parameter radixParameter{
    .key = "m",
    .symbol = "m",
    .label = phrase("Radix m"),
    .help = phrase("The base in which e is written, so that its digits run from 0 to m − 1."),
    .kind = Parameter::Kind::Radix,
    .least = 2,
    .most = limits::radix,
};

const Line keepCopy{1, formula("B ← C"), [](const Occasion& now) {
                        return phrase("For the next digit, C must be raised to the power m = %1. B keeps a "
                                      "copy of C for that, at no cost.",
                                      now.plan.partition.radix);
                    }};
const Line radixBits{1, phrase("for each bit b of m after its leftmost:")};
const Line radixSquare{2, formula("C ← C^{2}"), [](const Occasion& now) {
                           const int m = now.plan.partition.radix;
                           return joined({phrase("To make room for the digit %1, C is raised to the power m "
                                                 "= %2 = %3_{2} by the binary method.",
                                                 now.window().value, m, binaryDigits(m)),
                                          effectOfSquaring(now)},
                                         " ");
                       }};
const Line radixMultiply{2, phrase("if b = 1: C ← C · B"), [](const Occasion& now) {
                             const int m = now.plan.partition.radix;
                             return joined(
                                 {workedOut(phrase("This bit of m = %1 = %2_{2} is 1, so C is multiplied by "
                                                   "the copy B, and their exponents add",
                                                   m, binaryDigits(m)),
                                            now),
                                  phrase("If m were a power of 2, squarings alone would do.")},
                                 " ");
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
    listWritingInBase(plan, m);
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
        .idea = phrase("Also called the k-ary method. Write e in base m, and first make a table with a power "
                       "of g for every digit. Then a whole digit costs one multiplication at most."),
        .cost = phrase("For m = 2^{w} and an exponent of k bits: m − 2 operations for the table, about k "
                       "squarings, and at most k/w multiplications. A larger m saves multiplications until "
                       "the table costs more than it saves."),
        .parameters = {&radixParameter, &tableParameter, &startParameter},
        .plan = plan,
        .meanCount = meanCount,
        .scan = Scan{Multiplies::AfterNonzeroDigit, FixedDigits::SquaringFirst},
    };
    return method;
}

} // namespace expound
