#include "engine/labs/analysis/sequence_rules.h"

#include "engine/labs/analysis/bit_automaton.h"
#include "engine/labs/analysis/odd_window_marks.h"
#include "engine/power/methods/digits.h"

#include <algorithm>

namespace expound {

namespace {

using Marks = std::vector<bool>;

/// Marks each place at which a left-to-right scan multiplies or loads. It squares once for each place below
/// the load, or from 1 for each of `placesFromOne`.
std::optional<Marks> marksOf(std::string_view scan, int bits, const MethodSpec& spec, int placesFromOne)
{
    const bool loads = spec.start() == Start::FirstWindow;
    auto place = static_cast<int>(std::ranges::count(scan, 'S'));
    if (loads ? place >= bits : place != placesFromOne) {
        return {};
    }
    Marks marks(bits);
    if (loads) {
        marks[place] = true;
    }
    for (const char letter : scan) {
        if (letter == 'S') {
            --place;
        } else if (place >= bits || marks[place]) {
            return {};
        } else {
            marks[place] = true;
        }
    }
    return marks;
}

/// A method cuts every exponent with the same settings, so any exponent shows them.
Partition settingsOf(const MethodSpec& spec)
{
    return spec.plan(3).partition;
}

std::optional<KnownBits> readOddWindows(std::string_view scan, int bits, const MethodSpec& spec)
{
    const Partition settings = settingsOf(spec);
    const std::optional<Marks> marks = marksOf(scan, bits, spec, bits);
    return marks ? bitsUnderOddWindows(*marks,
                                       {settings.width,
                                        settings.closingZeros > 0 ? settings.closingZeros : settings.width,
                                        settings.cutFrom})
                 : std::nullopt;
}

enum class MarkOn { DigitsEnd, LowestOne };

std::optional<KnownBits> readDigits(std::string_view scan, int bits, const MethodSpec& spec, MarkOn markOn)
{
    const int width = settingsOf(spec).width;
    const std::optional<Marks> marks = marksOf(scan, bits, spec, digitCount(bits, width) * width);
    if (!marks) {
        return {};
    }
    KnownBits fromBottom;
    for (int lowest = 0; lowest < bits; lowest += width) {
        const int length = std::min(width, bits - lowest);
        const auto digit = std::ranges::subrange(marks->begin() + lowest, marks->begin() + lowest + length);
        const auto at = std::ranges::find(digit, true) - digit.begin();
        if (std::ranges::count(digit, true) > 1 || (markOn == MarkOn::DigitsEnd && at != 0 && at != length)) {
            return {};
        }
        fromBottom.append(at, '0');
        if (at < length) {
            fromBottom += markOn == MarkOn::LowestOne || length == 1 ? '1' : unknownBit;
            fromBottom.append(length - at - 1, unknownBit);
        }
    }
    if (std::exchange(fromBottom.back(), '1') == '0') {
        return {};
    }
    return KnownBits(fromBottom.rbegin(), fromBottom.rend());
}

/// For m no power of 2, the zero digits only bound the exponent. The top bits that the bounds share are
/// known.
std::optional<KnownBits> readOtherRadix(std::string_view scan, int bits, const MethodSpec& spec, int m)
{
    std::string raising;
    for (const char bit : binaryDigits(m).substr(1)) {
        raising += bit == '1' ? "SM" : "S";
    }
    const bool loads = spec.start() == Start::FirstWindow;
    Integer least = loads ? 1 : 0;
    Integer most = loads ? m - 1 : 0;
    while (scan.starts_with(raising)) {
        scan.remove_prefix(raising.size());
        const int isNonzero = scan.starts_with('M') ? 1 : 0;
        scan.remove_prefix(isNonzero);
        least = least * m + isNonzero;
        most = most * m + isNonzero * (m - 1);
    }
    least = std::max(least, powerOfTwo(bits - 1));
    most = std::min(most, powerOfTwo(bits) - 1);
    if (!scan.empty() || least > most) {
        return {};
    }
    KnownBits known = binaryDigits(least);
    std::fill(known.end() - bitLength(least ^ most), known.end(), unknownBit);
    return known;
}

std::optional<KnownBits> readMary(std::string_view scan, int bits, const MethodSpec& spec)
{
    const int radix = settingsOf(spec).radix;
    return radix == 2 ? readDigits(scan, bits, spec, MarkOn::DigitsEnd)
                      : readOtherRadix(scan, bits, spec, radix);
}

std::optional<KnownBits> readModifiedMary(std::string_view scan, int bits, const MethodSpec& spec)
{
    return readDigits(scan, bits, spec, MarkOn::LowestOne);
}

std::optional<KnownBits> readRightToLeft(std::string_view scan, int bits, const MethodSpec& spec)
{
    KnownBits known = "0";
    for (const char letter : scan) {
        if (letter == 'S') {
            known += '0';
        } else if (std::exchange(known.back(), '1') == '1') {
            return {};
        }
    }
    if (spec.start() == Start::FirstWindow) {
        // The lowest 1 is a free load, somewhere below the first multiplication.
        const std::size_t first = known.find('1');
        if (first == 0) {
            return {};
        }
        if (first == KnownBits::npos) {
            known.back() = '1';
        } else {
            std::fill_n(known.begin(), first, first == 1 ? '1' : unknownBit);
        }
    }
    return std::ssize(known) == bits && known.back() == '1'
               ? std::optional(KnownBits(known.rbegin(), known.rend()))
               : std::nullopt;
}

/// Signed recoding from the bottom. A nonzero digit covers `width` bits, and the last of them is the next
/// carry.
struct Recoder {
    bool carry = false;
    int covered = 0;

    auto operator<=>(const Recoder&) const = default;
    bool mayEnd() const { return covered > 0 || !carry; }
};

std::optional<KnownBits> readSigned(std::string_view scan, int bits, const MethodSpec& spec)
{
    const int width = settingsOf(spec).width;
    const std::optional<Marks> marks = marksOf(scan, bits + 1, spec, 0);
    const auto next = [&](const Recoder& state, int place, bool bit) -> std::optional<Recoder> {
        const bool opensDigit = state.covered == 0 && bit != state.carry;
        if ((*marks)[place] != opensDigit || (place >= bits - 1 && bit != (place == bits - 1))) {
            return {};
        }
        return opensDigit          ? Recoder{false, width - 1}
               : state.covered > 0 ? Recoder{state.covered == 1 && bit, state.covered - 1}
                                   : state;
    };
    const std::optional<KnownBits> known = marks ? bitsOfAllAccepted<Recoder>(bits + 1, next) : std::nullopt;
    return known ? std::optional(KnownBits(known->rbegin() + 1, known->rend())) : std::nullopt;
}

std::optional<KnownBits> readRegular(std::string_view, int bits, const MethodSpec&)
{
    KnownBits known(bits, unknownBit);
    known[0] = '1';
    return known;
}

} // namespace

SequenceRule sequenceRuleOf(const Scan& scan)
{
    switch (scan.multiplies) {
    case Multiplies::OnEachOne:
        return {readOddWindows, phrase("This method squares for every bit, but multiplies only for a 1. So S "
                                       "alone is a 0, and S then M is a 1. One trace spells out the key.")};
    case Multiplies::OnEachOneFromBottom:
        return {readRightToLeft, phrase("This method takes the bits from the right, with an S between each "
                                        "two, and an M for each 1. The rightmost 1 is only copied and has no "
                                        "M, but an RSA key is odd, so it is the last bit.")};
    case Multiplies::OnNonzeroColumn:
        return {readOddWindows,
                phrase("With one base this is the binary method, which multiplies only for a 1.")};
    case Multiplies::AfterOddWindow:
        return {
            readOddWindows,
            phrase("There is one S for each bit. An M follows the 1 that ends a window, and more S between "
                   "two M than a window is wide show zeros. The bits inside a window stay hidden.")};
    case Multiplies::AfterNonzeroDigit:
        return {readMary, phrase("Each digit has its squarings and then one M, unless it is 0. So a missing "
                                 "M shows a digit 0, and all other digits look alike in one trace.")};
    case Multiplies::AtLowestOneOfDigit:
        return {readModifiedMary,
                phrase("There is one S for each bit, and a digit's M comes right after the S of its "
                       "rightmost 1. That shows this 1, and that the rest of the digit to its right is 0.")};
    case Multiplies::AfterSignedDigit:
        return {readSigned, phrase("An M shows where a signed digit is not 0, but neither its sign nor its "
                                   "size. So most bits stay hidden.")};
    case Multiplies::Regularly: break;
    }
    return {readRegular,
            phrase("Every key of this length gives the same S and M, so they show only the leading 1, which "
                   "was known. The numbers inside the operations still leak: try Correlation.")};
}

} // namespace expound
