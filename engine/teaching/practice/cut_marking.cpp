#include "engine/power/core/number_parser.h"
#include "engine/teaching/practice/prediction.h"

#include <boost/algorithm/string.hpp>

namespace expound {

namespace {

const Window& nextWindow(const Stepper& stepper)
{
    const Partition& partition = stepper.trace().plan().partition;
    return partition.windows[windowOfCut(partition, stepper.windowsCut())];
}

/// From `highest` down to `lowest`.
std::string bitsOf(const Bits& exponent, int highest, int lowest)
{
    std::string bits;
    for (int at = highest; at >= lowest; --at) {
        bits += exponent[at] ? '1' : '0';
    }
    return bits;
}

Text faultOfBits(const Stepper& stepper, const std::string& bits)
{
    const Partition& partition = stepper.trace().plan().partition;
    const Window& window = nextWindow(stepper);
    const auto length = static_cast<int>(bits.size());
    if (bits != bitsUpTo(stepper, partition.cutFrom == Direction::FromTop ? window.highest() - length + 1
                                                                          : window.lowest + length - 1)) {
        return phrase("Those are not the next bits of e, as they stand from left to right.");
    }
    if (window.value != 0 && length > partition.width) {
        return plural(length, "That has %1 bit, and a window has at most %2.",
                      "That has %1 bits, and a window has at most %2.", partition.width);
    }
    return length > window.length ? phrase("That takes too many bits.") : phrase("That stops too soon.");
}

} // namespace

std::string bitsUpTo(const Stepper& stepper, int place)
{
    const Window& window = nextWindow(stepper);
    const Bits exponent(stepper.trace().exponent());
    return place < 0 || place >= exponent.size() ? ""
           : stepper.trace().plan().partition.cutFrom == Direction::FromTop
               ? bitsOf(exponent, window.highest(), place)
               : bitsOf(exponent, place, window.lowest);
}

Marking markCut(const Stepper& stepper, std::string_view typed)
{
    const Partition& partition = stepper.trace().plan().partition;
    const Window& window = nextWindow(stepper);
    const Bits exponent(stepper.trace().exponent());
    const Text rule = partition.whyCut(partition, window, exponent);
    std::string bits(typed);
    boost::erase_all(bits, " ");
    boost::ierase_first(bits, "0b");
    const bool isBits = !bits.empty() && bits.find_first_not_of("01") == std::string::npos;

    if (partition.notation == Notation::Bits) {
        if (!isBits) {
            throw InputError(phrase("Type the window's bits, such as 101, or click the bit where it ends."));
        }
        return bits == partition.label(window)
                   ? Marking{true}
                   : Marking{false, joined({faultOfBits(stepper, bits), rule}, " ")};
    }
    // A digit that stands for bits can be given as those.
    const bool spellsDigit = partition.notation == Notation::Digit && partition.radix == 2 &&
                             bits == bitsOf(exponent, window.highest(), window.lowest);
    return spellsDigit || parseNumber(typed) == window.value ? Marking{true} : Marking{false, rule};
}

} // namespace expound
