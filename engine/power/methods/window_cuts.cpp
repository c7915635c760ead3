#include "engine/power/methods/window_cuts.h"

#include <algorithm>
#include <string>

namespace expound {
namespace {

const Line cutFromLeft{0, phrase("cut the bits of e into windows, from the left:")};
const Line cutFromRight{0, phrase("cut the bits of e into windows, from the right:")};
const Line giveBackAtRight{2, phrase("then give back any zeros at their right end")};
const Line giveBackAtLeft{2, phrase("then give back any zeros at their left end")};

Text whyZeros(const Window& window)
{
    return plural(window.length,
                  "The next bit is 0, so the whole run of zeros is taken, here %1 zero. It will cost %1 "
                  "squaring and no multiplication.",
                  "The next bit is 0, so the whole run of zeros is taken, here %1 zeros. They will cost %1 "
                  "squarings and no multiplication.");
}

/// Which bits a window takes, the `extraZeros` that it will give back included, and why it takes no more.
Text whatIsTaken(const Partition& partition, const Window& window, int extraZeros)
{
    const bool fromLeft = partition.cutFrom == Direction::FromTop;
    std::string bits = partition.label(window);
    bits.insert(fromLeft ? bits.size() : 0, extraZeros, '0');

    const Text opening = fromLeft ? phrase("The next bit from the left is 1, so a window opens.")
                                  : phrase("The next bit from the right is 1, so a window opens.");
    const Text taking = window.length + extraZeros == partition.width
                            ? plural(partition.width, "It takes its full width of w = %1 bit: %2.",
                                     "It takes its full width of w = %1 bits: %2.", bits)
                        : extraZeros > 0 && extraZeros == partition.closingZeros
                            ? plural(extraZeros, "It stops after z = %1 zero: %2.",
                                     "It stops after z = %1 zeros in a row: %2.", bits)
                            : phrase("It takes all that is left of e: %1.", bits);
    return joined({opening, taking}, " ");
}

int zerosGivenBack(const Partition& partition, const Window& window, const Bits& exponent)
{
    const int following = partition.cutFrom == Direction::FromTop
                              ? exponent.zerosFrom(window.lowest - 1, -1)
                              : exponent.zerosFrom(window.highest() + 1, 1);
    return std::min({following, partition.width - window.length,
                     partition.closingZeros > 0 ? partition.closingZeros : following});
}

} // namespace

const Line takeZerosLine{1, phrase("at a 0: take the whole run of zeros")};
const Line takeWidthLine{1, phrase("at a 1: take w bits, or all that are left")};
const Line takeWidthThenLine{1, phrase("at a 1: take w bits, or all that are left,")};

const Line& cutFromLine(Direction from)
{
    return from == Direction::FromTop ? cutFromLeft : cutFromRight;
}

const Line& giveBackLine(Direction from)
{
    return from == Direction::FromTop ? giveBackAtRight : giveBackAtLeft;
}

Text whyWholeWindow(const Partition& partition, const Window& window, const Bits&)
{
    return window.value == 0 ? whyZeros(window)
                             : joined({whatIsTaken(partition, window, 0),
                                       phrase("Its value is %1. That first 1 makes every such value odd, so "
                                              "the table needs only odd powers.",
                                              window.value)},
                                      " ");
}

Text whyTrimmedWindow(const Partition& partition, const Window& window, const Bits& exponent)
{
    if (window.value == 0) {
        return whyZeros(window);
    }
    const int zeros = zerosGivenBack(partition, window, exponent);
    const Text trimming =
        zeros == 0
            ? phrase("The last bit taken is 1, so nothing is given back. Its value is %1.", window.value)
            : plural(zeros,
                     "A window must begin and end in 1, so it gives back %1 zero. That leaves %2_{2} = %3.",
                     "A window must begin and end in 1, so it gives back %1 zeros. That leaves %2_{2} = %3.",
                     partition.label(window), window.value);
    return joined({whatIsTaken(partition, window, zeros), trimming}, " ");
}

} // namespace expound
