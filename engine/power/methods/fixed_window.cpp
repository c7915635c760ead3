#include "engine/power/methods/digits.h"
#include "engine/power/methods/scan.h"

namespace expound {
namespace {

const Line storeOne{0, formula("T[0] ← 1"), [](const Occasion&) {
                        return phrase("The table entry T[0] is g^{0} = 1, so that even the digit 0 has "
                                      "something to multiply by. Writing it costs nothing.");
                    }};
const Line multiplyAlways{
    1, phrase("even if d = 0: C ← C · T[d]"), [](const Occasion& now) {
        return now.operation.dummy
                   ? phrase("The digit is 0, and multiplying by T[0] = 1 changes nothing. To someone who "
                            "watches the operations, this dummy makes a 0 look like any other digit.")
                   : multiplyByDigit.why(now);
    }};

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
    const int width = spec.number(widthParameter);
    listWritingInBase(plan, 1 << width);
    plan.list({&storeOne});
    plan.setPartition(cutDigits(plan.exponent(), 1 << width));
    const std::vector<Window>& digits = plan.partition().windows;

    const Register one = plan.addRegister(RegisterRole::Constant);
    plan.enter(Phase::Table);
    plan.loadOne(one, storeOne);
    const PowerTable table = buildEveryPower(plan, 1 << width, TablePolicy::Full);
    plan.enter(Phase::Main);

    const Register c = plan.addVariable("C");
    for (int i = openScan(plan, c, table[digits[0].value], spec.start(), digitOpening);
         i < std::ssize(digits); ++i) {
        const Window& digit = digits[i];
        squareThrough(plan, c, i, digit.lowest + width - 1, digit.lowest, squarePerDigit);
        if (digit.value != 0) {
            plan.multiply(c, c, table[digit.value], multiplyAlways);
        } else {
            plan.multiplyAsDummy(c, c, one, multiplyAlways);
        }
    }
    plan.list({&squarePerDigit, &multiplyAlways, &returnLine});
    return c;
}

double meanCount(int bits, const MethodSpec& spec)
{
    const int width = spec.number(widthParameter);
    const int scanned = digitCount(bits, width) - (spec.start() == Start::One ? 0 : 1);
    return everyPowerCost(1 << width) + scanned * (width + 1);
}

} // namespace

const Method& fixedWindowMethod()
{
    static const Method method{
        .id = "fixed-window",
        .name = phrase("Fixed window"),
        .idea = phrase("The m-ary method for m = 2^{w}, but even the digit 0 gets a multiplication, by 1. So "
                       "all exponents of one length give the same order of operations."),
        .cost = phrase("2^{w} − 2 operations for the table, then w squarings and one multiplication for each "
                       "digit after the first."),
        .parameters = {&widthParameter, &startParameter},
        .plan = plan,
        .meanCount = meanCount,
        .scan = Scan{Multiplies::Regularly, FixedDigits::SquaringFirst},
    };
    return method;
}

} // namespace expound
