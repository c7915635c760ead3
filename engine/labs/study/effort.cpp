#include "engine/labs/study/effort.h"

#include "engine/labs/study/race.h"

#include <algorithm>
#include <limits>
#include <numbers>

namespace expound {

double secondsPerProduct(int bits, const Backend& backend)
{
    constexpr int tries = 5;
    constexpr int productsInTry = 16;
    Random random(1);
    const std::unique_ptr<Arithmetic> arithmetic = arithmeticModulo(random.exactBits(bits) | 1, &backend);
    Limbs x(arithmetic->size());
    arithmetic->enter(x.data(), random.below(arithmetic->modulus()));
    // The quickest try is the one that no other program has held up.
    double least = std::numeric_limits<double>::infinity();
    for (int i = 0; i < tries; ++i) {
        const double start = steadySeconds();
        for (int product = 0; product < productsInTry; ++product) {
            arithmetic->square(x.data(), x.data());
        }
        least = std::min(least, steadySeconds() - start);
    }
    return least / productsInTry;
}

double secondsPerPower(int bits, const Backend& backend)
{
    constexpr double productsPerBit = 1.2;
    return productsPerBit * bits * secondsPerProduct(bits, backend);
}

double secondsPerKey(int bits, const Backend& backend)
{
    // One odd number in ln(p) / 2 is prime, the sieve leaves a tenth of them, and a prime gets 12 tests.
    const int primeBits = bits / 2;
    const double testsPerPrime = 0.1 * primeBits * std::numbers::ln2 / 2 + 12;
    return 2 * testsPerPrime * secondsPerPower(primeBits, backend);
}

} // namespace expound
