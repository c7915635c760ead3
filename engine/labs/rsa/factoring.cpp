#include "engine/labs/rsa/factoring.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace expound {

namespace {

/// Gives a proper divisor of a composite number that is odd and no perfect power.
using Splitter = std::function<std::optional<Integer>(const Integer&)>;

std::optional<Integer> evidentDivisor(const Integer& m)
{
    if (m % 2 == 0) {
        return 2;
    }
    if (mpz_perfect_power_p(raw(m)) == 0) {
        return {};
    }
    Integer root;
    for (unsigned degree = 2; mpz_root(raw(root), raw(m), degree) == 0;) {
        ++degree;
    }
    return root;
}

std::optional<std::vector<Integer>> primesBySplitting(const Integer& n, const Splitter& split)
{
    constexpr int rounds = 25;
    std::vector<Integer> primes;
    for (std::vector<Integer> parts{n}; !parts.empty();) {
        const Integer part = parts.back();
        parts.pop_back();
        if (mpz_probab_prime_p(raw(part), rounds) != 0) {
            primes.push_back(part);
            continue;
        }
        std::optional<Integer> divisor = evidentDivisor(part);
        if (!divisor && !(divisor = split(part))) {
            return {};
        }
        parts.insert(parts.end(), {*divisor, part / *divisor});
    }
    std::ranges::sort(primes);
    return primes;
}

/// Pollard's rho on x² + increment, with Brent's way of finding the cycle. It gives m itself if the cycles
/// modulo all factors close at once.
Integer rhoDivisor(const Integer& m, unsigned increment, const Progress& progress)
{
    // One gcd serves a run of differences, multiplied together. Short numbers would overshoot.
    const int runLength = bitLength(m) > 40 ? 256 : 1;
    const double usualSteps = std::exp2(bitLength(m) / 4.0 + 1);
    Integer x = 2;
    Integer anchor = x;
    Integer product = 1;
    Integer difference;
    for (long long step = 1;; ++step) {
        mpz_mul(raw(x), raw(x), raw(x));
        mpz_add_ui(raw(x), raw(x), increment);
        mpz_tdiv_r(raw(x), raw(x), raw(m));
        mpz_sub(raw(difference), raw(x), raw(anchor));
        mpz_mul(raw(product), raw(product), raw(difference));
        mpz_tdiv_r(raw(product), raw(product), raw(m));
        if ((step & (step - 1)) == 0) {
            anchor = x;
        }
        if (step % runLength == 0) {
            if (Integer common = gcd(product, m); common != 1) {
                return common;
            }
            progress.report(1 - std::exp(-static_cast<double>(step) / usualSteps));
        }
    }
}

/// Squares base^odd until it is 1, and gives the number before that: a square root of 1. Nothing if 1 never
/// comes, so that `multiple` is no multiple of λ(m).
std::optional<Integer> lastBeforeOne(int base, const Integer& multiple, const Integer& m)
{
    const auto twos = static_cast<int>(lsb(multiple));
    Integer x = powm(Integer(base), multiple >> twos, m);
    for (int i = 0; i < twos; ++i) {
        Integer square = x * x % m;
        if (square == 1) {
            return x;
        }
        x = std::move(square);
    }
    return {};
}

} // namespace

Factorization factorBySearch(const Integer& n, const Progress& progress)
{
    const auto split = [&progress](const Integer& m) {
        constexpr int trialBound = 1 << 12;
        Integer divisor = smallFactorOf(m, trialBound);
        for (unsigned increment = 1; divisor == 0 || divisor == m; ++increment) {
            divisor = rhoDivisor(m, increment, progress);
        }
        return std::optional(divisor);
    };
    return {primesBySplitting(n, split).value()};
}

std::optional<Factorization> factorByOrder(const Integer& n, const Integer& multiple,
                                           const Progress& progress)
{
    Integer rootOfOne;
    const auto split = [&](const Integer& m) -> std::optional<Integer> {
        // Each prime base has a chance of one half or more.
        constexpr int lastBase = 600;
        for (int base = 2; base < lastBase; ++base) {
            progress.throwIfCancelled();
            if (smallFactorOf(base, base) != 0) {
                continue;
            }
            if (m % base == 0) {
                return base;
            }
            const std::optional<Integer> root = lastBeforeOne(base, multiple, m);
            if (!root) {
                break;
            }
            if (*root != 1 && *root != m - 1) {
                rootOfOne = m == n ? *root : rootOfOne;
                return gcd(*root - 1, m);
            }
        }
        return {};
    };
    const std::optional<std::vector<Integer>> primes = primesBySplitting(n, split);
    return primes ? std::optional(Factorization{*primes, rootOfOne}) : std::nullopt;
}

} // namespace expound
