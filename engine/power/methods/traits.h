#pragma once

namespace expound {

// What a method declares about the shape of its plans, so that nothing needs to know it by name.

/// What the number of operations grows with.
enum class Growth { WithLength, WithValue };

/// Where a scan puts its multiplications among its squarings. It runs from the top unless the name says
/// otherwise.
enum class Multiplies {
    OnEachOne,
    OnEachOneFromBottom,
    /// For each place at which any of several exponents has a 1.
    OnNonzeroColumn,
    /// After the squarings of a window that begins and ends in 1.
    AfterOddWindow,
    AfterNonzeroDigit,
    /// Between a digit's squarings, at its lowest 1.
    AtLowestOneOfDigit,
    AfterSignedDigit,
    /// In the same places for every exponent of one length.
    Regularly,
};

/// Whether a scan takes digits of one width from the top, so that the plan for an exponent begins with the
/// plan for its top digits; and if so, where in a digit's steps it squares.
enum class FixedDigits { No, SquaringFirst, SquaringLast };

/// One pass over the exponent, with a squaring for each bit.
struct Scan {
    Multiplies multiplies;
    FixedDigits fixedDigits = FixedDigits::No;
};

} // namespace expound
