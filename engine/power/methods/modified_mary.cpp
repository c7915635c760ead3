#include "engine/power/core/limits.h"
#include "engine/power/methods/digits.h"
#include "engine/power/methods/scan.h"

#include <bit>
#include <cmath>

namespace expound {
namespace {

const Parameter radixParameter{
    .key = "m",
    .symbol = "m",
    .label = phrase("Radix m"),
    .help = phrase("The base in which the exponent is written, a power of 2."),
    .kind = Parameter::Kind::PowerOfTwo,
    .least = 2,
    .most = limits::radix,
};

/// A digit as odd · 2^twos; 0 is 0 · 2^0.
struct SplitDigit {
    explicit SplitDigit(int digit)
        : twos(digit == 0 ? 0 : std::countr_zero(static_cast<unsigned>(digit))), odd(digit >> twos)
    {
    }
    Text text() const { return formula("%1 = %2·2^{%3}", odd << twos, odd, twos); }

    int twos;
    int odd;
};

Text whySquareAfter(const Occasion& now)
{
    const SplitDigit digit(now.window().value);
    return phrase("The digit is %1, and its odd part is in. Squaring %2 of %3 supplies a factor 2.",
                  digit.text(), now.window().lowest + digit.twos - now.operation.place, digit.twos);
}

const Line writeDigits{0, phrase("write e in base m = 2^{w}; a digit is u·2^{h}")};
const Line loadTop{0, phrase("C ← T[u] of the top digit"), [](const Occasion& now) {
                       return phrase("The top digit is %1, so C starts as g^{%2} for free.",
                                     SplitDigit(now.window().value).text(), now.made);
                   }};
const Line squareTop{0, phrase("h times: C ← C^{2}"), whySquareAfter};
const Line furtherDigits{0, phrase("for each further digit:")};
const Line squareBefore{1, phrase("w − h times: C ← C^{2}"), [](const Occasion& now) {
                            const int width = now.plan.partition.width;
                            const int ordinal = now.window().lowest + width - now.operation.place;
                            const SplitDigit digit(now.window().value);
                            if (digit.odd == 0) {
                                return phrase(
                                    "The digit is 0, so squarings are all that it needs: this is %1 of %2.",
                                    ordinal, width);
                            }
                            return phrase("The digit is %1. Squaring %2 of %3 makes room for its odd part.",
                                          digit.text(), ordinal, width - digit.twos);
                        }};
const Line multiplyByOddPart{
    1, phrase("if u ≠ 0: C ← C · T[u]"), [](const Occasion& now) {
        const SplitDigit digit(now.window().value);
        return digit.twos == 0
                   ? phrase("The digit %1 is odd, so one multiplication by table entry %1 adds it.",
                            digit.odd)
                   : phrase("The digit is %1. The table has odd powers only, so entry %2 goes in now, before "
                            "the last squarings.",
                            digit.text(), digit.odd);
    }};
const Line squareAfter{1, phrase("h times: C ← C^{2}"), whySquareAfter};

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
    plan.list({&writeDigits});
    plan.setPartition(cutDigits(plan.exponent(), spec.number(radixParameter)));
    const std::vector<Window>& digits = plan.partition().windows;
    const int width = plan.partition().width;
    const PowerTable table = buildOddPowers(plan, width, spec.tablePolicy());

    const Register c = plan.addVariable("C");
    const bool fromOne = spec.start() == Start::One;
    if (fromOne) {
        plan.list({&startFromOne, &digitOpening.allWindows});
        plan.loadOne(c, startFromOne);
    } else {
        const SplitDigit top(digits[0].value);
        plan.list({&loadTop, &squareTop, &furtherDigits});
        plan.moveTo(0, digits[0].lowest + top.twos);
        plan.load(c, table[top.odd], loadTop);
        squareThrough(plan, c, 0, digits[0].lowest + top.twos - 1, digits[0].lowest, squareTop);
    }
    for (int i = fromOne ? 0 : 1; i < std::ssize(digits); ++i) {
        const SplitDigit digit(digits[i].value);
        const int lowest = digits[i].lowest;
        squareThrough(plan, c, i, lowest + width - 1, lowest + digit.twos, squareBefore);
        if (digit.odd != 0) {
            plan.multiply(c, c, table[digit.odd], multiplyByOddPart);
        }
        squareThrough(plan, c, i, lowest + digit.twos - 1, lowest, squareAfter);
    }
    plan.list({&squareBefore, &multiplyByOddPart, &squareAfter, &returnLine});
    return c;
}

double meanCount(int bits, const MethodSpec& spec)
{
    const int m = spec.number(radixParameter);
    const int width = widthOfRadix(m);
    const int furtherCount = digitCount(bits, width) - 1;
    const double meanTopTwos = 1 - std::exp2(1 - (bits - furtherCount * width));
    const double topDigit = spec.start() == Start::One ? width + 1 : meanTopTwos;
    return oddPowersCost(width) + topDigit + furtherCount * (width + (m - 1.0) / m);
}

} // namespace

const Method& modifiedMaryMethod()
{
    static const Method method{
        .id = "modified-m-ary",
        .name = phrase("Modified m-ary"),
        .idea = phrase("As m-ary, with half the table: an even digit is an odd one times a power of 2, which "
                       "later squarings supply."),
        .cost = phrase("The scan of m-ary, with m/2 operations for the table in place of m − 2."),
        .parameters = {&radixParameter, &tableParameter, &startParameter},
        .plan = plan,
        .meanCount = meanCount,
        .scan = Scan{Multiplies::AtLowestOneOfDigit, FixedDigits::SquaringFirst},
    };
    return method;
}

} // namespace expound
