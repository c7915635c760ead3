#pragma once

#include "engine/power/core/bits.h"
#include "engine/power/core/text.h"

#include <string>
#include <vector>

namespace expound {

enum class Direction { FromTop, FromBottom };

/// Neighbouring places of the exponent that a method handles together. A place is a bit, or a digit
/// where the partition's radix is not 2; place 0 is the lowest.
struct Window {
    int lowest;
    int length;
    int value;

    int highest() const { return lowest + length - 1; }
};

/// How a window is written: 101; 5; −3, in one place; or as one bit from each of several exponents.
enum class Notation { Bits, Digit, Signed, Column };

/// The order in which windows are worked on: as they stand, by their values, or as Euclid's divisions ask.
enum class ScanOrder { ByPlace, ByBucket, ByDivision };

struct Partition;
using CutReason = Text (*)(const Partition&, const Window&, const Bits& exponent);

/// The exponent, cut into windows: |e| is the sum of value · radix^lowest.
struct Partition {
    /// From the top, whichever way they were cut.
    std::vector<Window> windows;
    int radix = 2;
    /// The most places that a nonzero window may have.
    int width = 1;
    /// How many zeros in a row close a window early, or 0 if none do.
    int closingZeros = 0;
    Notation notation = Notation::Bits;
    Direction cutFrom = Direction::FromTop;
    Direction scanFrom = Direction::FromTop;
    /// Why a window is cut where it is. Null if each bit is a window, so that there is no cutting to show.
    CutReason whyCut = nullptr;

    ScanOrder scanOrder = ScanOrder::ByPlace;
    /// The exponents in a column.
    int rows = 1;

    int places() const { return windows.empty() ? 0 : windows.front().highest() + 1; }
    /// Whether its places are the exponent's own bits.
    bool showsBits() const
    {
        return radix == 2 && notation != Notation::Signed && notation != Notation::Column;
    }

    std::string label(const Window& window) const;
    /// The label, with the middle of a long run of zeros left out.
    std::string shortLabel(const Window& window) const;
    /// The bit or digit at one of the window's places.
    int symbolAt(const Window& window, int place) const;
    /// The index of the window that holds a place.
    int windowAt(int place) const;
};

/// Each bit as a window of its own.
Partition singleBits(const Bits& exponent, Direction scanFrom = Direction::FromTop);

} // namespace expound
