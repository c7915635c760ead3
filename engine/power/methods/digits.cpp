#include "engine/power/methods/digits.h"

#include "engine/power/methods/sentences.h"

#include <algorithm>
#include <bit>
#include <string>

namespace expound {
namespace {

Text whyGroup(const Partition& partition, const Window& window, const Bits&)
{
    const std::string bits = Partition().label(window);
    return joined(
        {plural(partition.width, "In base %2 = 2^{%1}, each digit stands for %1 bit.",
                "In base %2 = 2^{%1}, each digit stands for %1 bits.", 1 << partition.width),
         window.length < partition.width
             ? phrase("Fewer are left, and they make the leftmost digit: %1_{2} = %2.", bits, window.value)
             : phrase("The next digit from the right is %1_{2} = %2.", bits, window.value)},
        " ");
}

Text whyRemainder(const Partition& partition, const Window& window, const Bits& exponent)
{
    const Integer dividend = exponent.value() / pow(Integer(partition.radix), window.lowest);
    const Integer quotient = dividend / partition.radix;
    return joined(
        {phrase("Divide by %3: %1 = %2 · %3 + %4. The remainder %4 is the next digit from the right.",
                dividend, quotient, partition.radix, window.value),
         quotient == 0 ? phrase("The quotient is 0, so it is the last.")
                       : phrase("The quotient %1 is divided next.", quotient)},
        " ");
}

const Line writeInPowerOfTwo{0, phrase("write e in base m = 2^{w}:")};
const Line groupBits{1, phrase("from the right, each w bits make one digit")};
const Line writeInAnyBase{0, phrase("write e in base m: keep dividing by m,")};
const Line collectRemainders{1, phrase("the remainders are the digits, from the right")};

} // namespace

void listWritingInBase(PlanBuilder& plan, int m)
{
    if (std::has_single_bit(static_cast<unsigned>(m))) {
        plan.list({&writeInPowerOfTwo, &groupBits});
    } else {
        plan.list({&writeInAnyBase, &collectRemainders});
    }
}

const Line squarePerDigit{
    1, phrase("w times: C ← C^{2}"), [](const Occasion& now) {
        const int width = now.plan.partition.width;
        const int ordinal = now.window().lowest + width - now.operation.place;
        return joined(
            {effectOfSquaring(now), plural(width,
                                           "To make room for the digit %2, the exponent must be multiplied "
                                           "by m = %3. That takes w = %1 squaring; this is number %4.",
                                           "To make room for the digit %2, the exponent must be multiplied "
                                           "by m = %3. That takes w = %1 squarings; this is number %4.",
                                           now.window().value, 1 << width, ordinal)},
            " ");
    }};

const Line multiplyByDigit{1, phrase("if d ≠ 0: C ← C · T[d]"), [](const Occasion& now) {
                               return workedOut(
                                   phrase("There is room for the digit %1 now. Multiplying by the table "
                                          "entry T[%1] = g^{%1} adds it to the exponent",
                                          now.right),
                                   now);
                           }};

int widthOfRadix(int m)
{
    return std::countr_zero(static_cast<unsigned>(m));
}

Partition cutDigits(const Bits& exponent, int m)
{
    Partition partition{.notation = Notation::Digit, .cutFrom = Direction::FromBottom};
    if (std::has_single_bit(static_cast<unsigned>(m))) {
        partition.width = widthOfRadix(m);
        partition.whyCut = whyGroup;
        for (int at = 0; at < exponent.size(); at += partition.width) {
            const int length = std::min(partition.width, exponent.size() - at);
            partition.windows.push_back({at, length, exponent.slice(at, length)});
        }
    } else {
        partition.radix = m;
        partition.whyCut = whyRemainder;
        Integer rest = exponent.value();
        for (int at = 0; rest != 0; ++at) {
            partition.windows.push_back({at, 1, static_cast<int>(mpz_fdiv_q_ui(raw(rest), raw(rest), m))});
        }
    }
    std::ranges::reverse(partition.windows);
    return partition;
}

} // namespace expound
