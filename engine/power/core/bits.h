#pragma once

#include "engine/power/core/integer.h"

namespace expound {

/// The binary digits of |x|. Bit 0 is the lowest; bits outside 0..size()-1 are 0.
class Bits {
public:
    explicit Bits(const Integer& x) : magnitude_(abs(x)), size_(bitLength(x)) {}

    int size() const { return size_; }
    const Integer& value() const { return magnitude_; }

    bool operator[](int at) const
    {
        return at >= 0 &&
               ((mpz_getlimbn(raw(magnitude_), at / GMP_NUMB_BITS) >> (at % GMP_NUMB_BITS)) & 1) != 0;
    }

    /// The number that bits lowest..lowest+length-1 spell. Needs length < 32.
    int slice(int lowest, int length) const
    {
        int value = 0;
        for (int at = lowest + length - 1; at >= lowest; --at) {
            value = 2 * value + static_cast<int>((*this)[at]);
        }
        return value;
    }

    /// How many zeros stand in a row from `at`, going up (stride 1) or down (stride -1).
    int zerosFrom(int at, int stride) const
    {
        int count = 0;
        for (; at >= 0 && at < size_ && !(*this)[at]; at += stride) {
            ++count;
        }
        return count;
    }

private:
    Integer magnitude_;
    int size_;
};

} // namespace expound
