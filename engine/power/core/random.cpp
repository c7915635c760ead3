#include "engine/power/core/random.h"

#include <algorithm>
#include <vector>

namespace expound {

Seed freshSeed()
{
    return std::random_device()();
}

Integer Random::upToBits(int bits)
{
    std::vector<std::uint64_t> words(bits / 64 + 1);
    std::ranges::generate(words, std::ref(generator_));
    Integer x;
    mpz_import(raw(x), words.size(), -1, sizeof(std::uint64_t), 0, 0, words.data());
    mpz_fdiv_r_2exp(raw(x), raw(x), bits);
    return x;
}

Integer Random::exactBits(int bits)
{
    return upToBits(bits - 1) + powerOfTwo(bits - 1);
}

Integer Random::below(const Integer& bound)
{
    for (;;) {
        if (Integer x = upToBits(bitLength(bound)); x < bound) {
            return x;
        }
    }
}

} // namespace expound
