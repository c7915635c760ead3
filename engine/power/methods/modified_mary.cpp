#include "engine/power/core/limits.h"
#include "engine/power/methods/digits.h"
#include "engine/power/methods/scan.h"
#include "engine/power/methods/sentences.h"

#include <bit>
#include <cmath>

namespace expound {
namespace {

const Parameter radixParameter{
    .key = "m",
    .symbol = "m",
    .label = phrase("Radix m"),
    .help = phrase(
        "The base in which e is written, so that its digits run from 0 to m − 1. It must be a power of 2."),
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
    return joined(
        {phrase("The digit is %1, but only its odd part %2 has gone in. Each missing factor 2 takes a "
                "squaring; this is number %3 of h = %4.",
                digit.text(), digit.odd, now.window().lowest + digit.twos - now.operation.place, digit.twos),
         effectOfSquaring(now)},
        " ");
}

Text whySquareBefore(const Occasion& now)
{
    const int width = now.plan.partition.width;
    const int ordinal = now.window().lowest + width - now.operation.place;
    const SplitDigit digit(now.window().value);
    const Text purpose =
        digit.odd == 0
            ? plural(width, "The digit is 0, so it needs only w = %1 squaring; this is number %2.",
                     "The digit is 0, so it needs only w = %1 squarings; this is number %2.", ordinal)
            : plural(width - digit.twos,
                     "The digit is u·2^{h} = %2·2^{%3}, so making room for its odd part u takes w − h = %1 "
                     "squaring; this is number %4.",
                     "The digit is u·2^{h} = %2·2^{%3}, so making room for its odd part u takes w − h = %1 "
                     "squarings; this is number %4.",
                     digit.odd, digit.twos, ordinal);
    return joined({purpose, effectOfSquaring(now)}, " ");
}

const Line splitDigits{0, phrase("write each digit as u·2^{h}, with u odd;")};
const Line splitZero{1, phrase("the digit 0 has u = 0 and h = 0")};
const Line loadTop{
    0, phrase("for the leftmost digit: C ← T[u]"), [](const Occasion& now) {
        return startOfC(
            phrase("The leftmost digit is %1, with the odd part u = %2, so C starts at T[%2] = g^{%2}.",
                   SplitDigit(now.window().value).text(), now.made));
    }};
const Line squareTop{1, phrase("then h times: C ← C^{2}"), whySquareAfter};
const Line squareBefore{1, phrase("w − h times: C ← C^{2}"), whySquareBefore};
const Line multiplyByOddPart{
    1, phrase("if u ≠ 0: C ← C · T[u]"), [](const Occasion& now) {
        const SplitDigit digit(now.window().value);
        return workedOut(digit.twos == 0
                             ? phrase("The digit %1 is odd, so the table has it. Multiplying by T[%1] = "
                                      "g^{%1} adds it to the exponent",
                                      digit.odd)
                             : phrase("The digit is %1, and the table has odd powers only. Multiplying by "
                                      "T[%2] = g^{%2} adds the odd part to the exponent",
                                      digit.text(), digit.odd),
                         now);
    }};
const Line squareAfter{1, phrase("h times: C ← C^{2}"), whySquareAfter};

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
    const int m = spec.number(radixParameter);
    listWritingInBase(plan, m);
    plan.list({&splitDigits, &splitZero});
    plan.setPartition(cutDigits(plan.exponent(), m));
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
        plan.list({&loadTop, &squareTop, &digitOpening.furtherWindows});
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
        .idea = phrase("As m-ary, with only the odd powers in the table. An even digit such as 6 is 3·2, so "
                       "multiply by g^{3} one squaring early, and let that squaring double it."),
        .cost = phrase("The table takes m/2 operations in place of m − 2, if m > 2. The rest costs what "
                       "m-ary does, and a few more squarings if the leftmost digit is even."),
        .parameters = {&radixParameter, &tableParameter, &startParameter},
        .plan = plan,
        .meanCount = meanCount,
        .scan = Scan{Multiplies::AtLowestOneOfDigit, FixedDigits::SquaringFirst},
    };
    return method;
}

} // namespace expound
