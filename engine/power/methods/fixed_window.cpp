#include "engine/power/methods/digits.h"
#include "engine/power/methods/scan.h"

namespace expound {
namespace {

const Line writeDigits{0, phrase("write e in base m = 2^{w}")};
const Line storeOne{0, formula("T[0] ← 1"), [](const Occasion&) {
                        return phrase("Entry 0 holds 1, so that a zero digit has something to multiply by.");
                    }};
const Line multiplyAlways{1, formula("C ← C · T[d]"), [](const Occasion& now) {
                              return now.operation.dummy
                                         ? phrase("The digit is 0. Multiplying by 1 changes nothing, but "
                                                  "this dummy makes it look like any other digit.")
                                         : multiplyByDigit.why(now);
                          }};

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
    const int width = spec.number(widthParameter);
    plan.list({&writeDigits, &storeOne});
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
        .idea = phrase("m-ary for m = 2^{w} that multiplies even for a zero digit, so that every exponent of "
                       "one length gives the same order of operations."),
        .cost = phrase("2^{w} − 2 operations for the table, then w squarings and one multiplication for each "
                       "further digit."),
        .parameters = {&widthParameter, &startParameter},
        .plan = plan,
        .meanCount = meanCount,
        .scan = Scan{Multiplies::Regularly, FixedDigits::SquaringFirst},
    };
    return method;
}

} // namespace expound
