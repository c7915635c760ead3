#include "engine/power/chains/bounds.h"

#include <bit>
#include <cmath>

namespace expound {

int chainLowerBound(const Integer& n)
{
    // That ⌈log₂ ones⌉ steps must be more than doublings is proved for up to 16 ones (Knuth, Thurber).
    const int ones = countOnes(n);
    const auto forced = static_cast<int>(std::bit_width(static_cast<unsigned>(std::min(ones, 16) - 1)));
    return std::max(bitLength(n) - 1 + forced,
                    static_cast<int>(std::ceil(binaryLogarithm(n) + std::log2(ones) - 2.13)));
}

double asymptoticChainLength(const Integer& n)
{
    const double logarithm = binaryLogarithm(n);
    return logarithm + logarithm / std::log2(logarithm);
}

} // namespace expound
