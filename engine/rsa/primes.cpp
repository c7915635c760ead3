#include "engine/rsa/primes.h"

#include "engine/arithmetic/backend.h"
#include "engine/execution/machine.h"
#include "engine/methods/catalogue.h"

#include <cmath>

namespace expound {

namespace {

constexpr int sieveBound = 1 << 16;
/// For random candidates of 256 bits or more, these leave an error far below 2^−64.
constexpr int rounds = 12;

const std::vector<int>& smallOddPrimes()
{
    static const std::vector<int> primes = [] {
        std::vector<int> found;
        std::vector<bool> isComposite(sieveBound);
        for (int p = 3; p < sieveBound; p += 2) {
            if (!isComposite[p]) {
                found.push_back(p);
                for (int multiple = 3 * p; multiple < sieveBound; multiple += 2 * p) {
                    isComposite[multiple] = true;
                }
            }
        }
        return found;
    }();
    return primes;
}

/// At index i, whether start + 2i has a small factor. Needs an odd start above the sieve's bound.
std::vector<bool> sieve(const Integer& start, int count)
{
    std::vector<bool> hasFactor(count);
    for (const int p : smallOddPrimes()) {
        const int toMultiple = static_cast<int>(mpz_cdiv_ui(raw(start), p));
        for (int i = (toMultiple % 2 == 0 ? toMultiple : toMultiple + p) / 2; i < count; i += p) {
            hasFactor[i] = true;
        }
    }
    return hasFactor;
}

bool isProbablyPrime(const Integer& n, const RandomBits& random, const Progress& progress)
{
    for (int round = 0; round < rounds; ++round) {
        progress.throwIfCancelled();
        if (!passesMillerRabin(n, 2 + random(bitLength(n) + 64) % (n - 3))) {
            return false;
        }
    }
    return true;
}

} // namespace

bool passesMillerRabin(const Integer& n, const Integer& base)
{
    // n − 1 = odd·2^twos. Modulo a prime, the squares that lead from base^odd to 1 pass through −1, or are
    // all 1.
    const auto twos = static_cast<int>(lsb(n - 1));
    Integer x = execute(defaultMethod().plan((n - 1) >> twos), base, *arithmeticModulo(n));
    if (x == 1) {
        return true;
    }
    for (int i = 1; i < twos && x != n - 1; ++i) {
        x = x * x % n;
    }
    return x == n - 1;
}

Integer randomPrime(int bits, int e, const RandomBits& random, const Progress& progress)
{
    // About one odd number in 0.35·bits is prime. Progress is the chance of having met one by now.
    const double meanGap = bits * std::numbers::ln2 / 2;
    const int count = 2 * bits;
    for (int passed = 0;; passed += count) {
        const Integer start = random(bits) | (Integer(3) << (bits - 2)) | 1;
        const std::vector<bool> hasFactor = sieve(start, count);
        for (int i = 0; i < count; ++i) {
            if (hasFactor[i]) {
                continue;
            }
            progress.report(1 - std::exp(-(passed + i) / meanGap));
            Integer candidate = start + 2 * i;
            if (bitLength(candidate) == bits && candidate % e != 1 &&
                isProbablyPrime(candidate, random, progress)) {
                return candidate;
            }
        }
    }
}

} // namespace expound
