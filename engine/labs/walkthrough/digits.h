#pragma once

#include "engine/power/core/integer.h"

#include <cstdint>
#include <vector>

namespace expound {

using Digit = std::uint64_t;
/// The lowest first, with no zeros at the top; 0 has none.
using Digits = std::vector<Digit>;

inline constexpr Digit mostRadix = Digit{1} << 32;

/// Schoolbook arithmetic in one radix, for the parts of a walk that are not shown step by step.
class DigitArithmetic {
public:
    explicit DigitArithmetic(Digit radix) : radix_(radix) {}

    Digit radix() const { return radix_; }
    /// The digit multiplications and digit subtractions so far.
    long long products() const { return products_; }
    long long differences() const { return differences_; }

    Digits digitsOf(Integer x) const;
    Integer valueOf(const Digits& x) const;

    /// a·b + c, which is below radix².
    Digit product(Digit a, Digit b, Digit c = 0)
    {
        ++products_;
        return a * b + c;
    }

    Digits add(const Digits& a, const Digits& b) const;
    /// Needs a >= b.
    Digits subtract(const Digits& a, const Digits& b);
    Digits times(const Digits& a, Digit b);
    Digits multiply(const Digits& a, const Digits& b);
    /// Rounded down.
    Digits over(const Digits& a, Digit b) const;

private:
    Digit radix_;
    long long products_ = 0;
    long long differences_ = 0;
};

inline Digit digitAt(const Digits& x, std::ptrdiff_t place)
{
    return place >= 0 && place < std::ssize(x) ? x[place] : 0;
}
bool isLess(const Digits& a, const Digits& b);
Digits trimmed(Digits x);
/// Times radix^places; for negative places, rounded down.
Digits shifted(Digits x, std::ptrdiff_t places);

} // namespace expound
