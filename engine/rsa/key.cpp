#include "engine/rsa/key.h"

#include "engine/core/input_error.h"

namespace expound {

RsaKey generateKey(int bits, const RandomBits& random, const Progress& progress)
{
    if (bits < leastKeyBits || bits > mostKeyBits) {
        throw InputError(phrase("A key has %1 to %2 bits, not %3.", leastKeyBits, mostKeyBits, bits));
    }
    const Integer p = randomPrime(bits - bits / 2, usualPublicExponent, random, progress.part(0, 0.5));
    Integer q = p;
    while (q == p) {
        q = randomPrime(bits / 2, usualPublicExponent, random, progress.part(0.5, 1));
    }
    return {.n = p * q,
            .e = usualPublicExponent,
            .d = inverse(usualPublicExponent, lcm(p - 1, q - 1)),
            .primes = {p, q}};
}

RsaKey predictableKey(int bits, Seed seed, const Progress& progress)
{
    Random random(seed);
    return generateKey(bits, [&random](int count) { return random.upToBits(count); }, progress);
}

} // namespace expound
