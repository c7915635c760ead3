#include "engine/labs/leakage/toy_key.h"

#include "engine/labs/analysis/device_model.h"
#include "engine/labs/rsa/key.h"

namespace expound {

namespace {

ToyKey makeKey(int bits, const std::function<Integer()>& drawSecret, Random& random, const Progress& progress)
{
    const auto drawPrime = [&](double from, double to) {
        return randomPrime(
            wordsForSecret(bits) * wordBits / 2, [&random](int count) { return random.upToBits(count); },
            progress.part(from, to));
    };
    for (;;) {
        const Integer p = drawPrime(0, 0.5);
        const Integer q = drawPrime(0.5, 1);
        const Integer phi = (p - 1) * (q - 1);
        constexpr int attempts = 100;
        for (int i = 0; i < attempts && p != q; ++i) {
            if (const Integer d = drawSecret(); d < phi && gcd(d, phi) == 1) {
                return {p * q, inverse(d, phi), d, phi};
            }
        }
    }
}

} // namespace

int wordsForSecret(int bits)
{
    return bits < 2 * wordBits ? 4 : (bits + wordBits - 1) / wordBits;
}

ToyKey makeToyKey(int bits, Random& random, const Progress& progress)
{
    return makeKey(bits, [&] { return random.exactBits(bits) | 1; }, random, progress);
}

ToyKey makeToyKeyWith(const Integer& d, Random& random)
{
    return makeKey(bitLength(d), [&d] { return d; }, random, {});
}

} // namespace expound
