#include "engine/power/methods/digits.h"

#include <algorithm>
#include <bit>

namespace expound {
namespace {

Text whyGroup(const Partition& partition, const Window& window, const Bits&)
{
    if (window.length < partition.width) {
        return phrase("What is left at the top is the leading digit, %1.", window.value);
    }
    return plural(partition.width, "From the bottom, each %1 bit is one digit in base %2. This one is %3.",
                  "From the bottom, each %1 bits are one digit in base %2. These spell %3.",
                  1 << partition.width, window.value);
}

Text whyRemainder(const Partition& partition, const Window& window, const Bits& exponent)
{
    const Integer dividend = exponent.value() / pow(Integer(partition.radix), window.lowest);
    return phrase("%1 = %2 · %3 + %4. The remainder is the next digit from the bottom, and the quotient is "
                  "divided next.",
                  dividend, dividend / partition.radix, partition.radix, window.value);
}

} // namespace

const Line writeInBase{0, phrase("write e in base m")};

const Line squarePerDigit{
    1, phrase("w times, for m = 2^{w}: C ← C^{2}"), [](const Occasion& now) {
        const int width = now.plan.partition.width;
        const int ordinal = now.window().lowest + width - now.operation.place;
        return phrase("Squaring %1 of %2 shifts the exponent left by one bit, to make room for digit %3.",
                      ordinal, width, now.window().value);
    }};

const Line multiplyByDigit{
    1, phrase("if d ≠ 0: C ← C · T[d]"), [](const Occasion& now) {
        return phrase(
            "The exponent has moved up by one digit. One multiplication by table entry %1 adds the digit %1.",
            now.right);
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
