#include "engine/labs/rsa/primes.h"

#include "engine/power/arithmetic/backend.h"
#include "engine/power/execution/machine.h"
#include "engine/power/methods/catalogue.h"

#include <cmath>
#include <map>
#include <numbers>

namespace expound {

namespace {

constexpr int sieveBound = 1 << 16;
/// For random candidates of 256 bits or more, 12 rounds leave an error far below 2^−64. Short ones get more.
int roundsFor(const Integer& n)
{
    return bitLength(n) >= 256 ? 12 : 40;
}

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

/// At index i, whether start + 2i has a small factor. Needs an odd start.
std::vector<bool> sieve(const Integer& start, int count)
{
    std::vector<bool> hasFactor(count);
    for (const int p : smallOddPrimes()) {
        if (p >= start) {
            break;
        }
        const int toMultiple = static_cast<int>(mpz_cdiv_ui(raw(start), p));
        for (int i = (toMultiple % 2 == 0 ? toMultiple : toMultiple + p) / 2; i < count; i += p) {
            hasFactor[i] = true;
        }
    }
    return hasFactor;
}

Integer power(const Integer& base, const Integer& exponent, const Integer& n, const Backend* backend)
{
    // Choosing the width takes longer than one test, and a search tests many numbers of one length.
    thread_local std::map<int, MethodSpec> methodByBits;
    if (!methodByBits.contains(bitLength(n))) {
        methodByBits.emplace(bitLength(n), defaultMethod().tunedFor(bitLength(n)));
    }
    return execute(methodByBits.at(bitLength(n)).plan(exponent), base, *arithmeticModulo(n, backend));
}

bool isProbablyPrime(const Integer& n, const PrimeSearch& search, const Progress& progress)
{
    for (int round = 0; round < roundsFor(n); ++round) {
        progress.throwIfCancelled();
        if (!search.passes(n, 2 + search.random(bitLength(n) + 64) % (n - 3), search.backend)) {
            return false;
        }
    }
    return true;
}

} // namespace

bool passesFermat(const Integer& n, const Integer& base, const Backend* backend)
{
    return power(base, n - 1, n, backend) == 1;
}

bool passesSolovayStrassen(const Integer& n, const Integer& base, const Backend* backend)
{
    const int symbol = mpz_jacobi(raw(base), raw(n));
    return symbol != 0 && power(base, n / 2, n, backend) == reduced(symbol, n);
}

bool passesMillerRabin(const Integer& n, const Integer& base, const Backend* backend)
{
    // n − 1 = odd·2^twos. Modulo a prime, the squares that lead from base^odd to 1 pass through −1, or are
    // all 1.
    const auto twos = static_cast<int>(lsb(n - 1));
    Integer x = power(base, (n - 1) >> twos, n, backend);
    if (x == 1) {
        return true;
    }
    for (int i = 1; i < twos && x != n - 1; ++i) {
        x = x * x % n;
    }
    return x == n - 1;
}

Integer randomPrime(int bits, const RandomBits& random, const Progress& progress)
{
    return randomPrimeBetween(
        Integer(3) << (bits - 2), powerOfTwo(bits) - 1, [](const Integer&) { return true; }, {random},
        progress);
}

std::optional<Integer> findDivisor(const Integer& n, const Progress& progress)
{
    if (n % 2 == 0) {
        return 2;
    }
    if (const auto small = std::ranges::find_if(smallOddPrimes(), [&n](int p) { return n % p == 0; });
        small != smallOddPrimes().end()) {
        return *small;
    }
    if (mpz_perfect_square_p(raw(n)) != 0) {
        return sqrt(n);
    }
    // Pollard's rho, for about a tenth of a second.
    Integer slow = 2;
    Integer fast = 2;
    for (int step = 0; step < 10'000'000 / bitLength(n); ++step) {
        progress.throwIfCancelled();
        slow = (slow * slow + 1) % n;
        fast = (pow(fast * fast % n + 1, 2) + 1) % n;
        if (const Integer common = gcd(abs(slow - fast), n); common != 1) {
            return common == n ? std::nullopt : std::optional(common);
        }
    }
    return {};
}

Integer randomPrimeBetween(const Integer& least, const Integer& most,
                           const std::function<bool(const Integer&)>& accepts, const PrimeSearch& search,
                           const Progress& progress)
{
    const int bits = bitLength(most);
    // About one odd number in 0.35·bits is prime. Progress is the chance of having met one by now.
    const double meanGap = bits * std::numbers::ln2 / 2;
    const int count = 2 * bits;
    for (int passed = 0;; passed += count) {
        const Integer start = (least + search.random(bits + 64) % (most - least + 1)) | 1;
        const std::vector<bool> hasFactor = sieve(start, count);
        for (int i = 0; i < count; ++i) {
            if (hasFactor[i]) {
                continue;
            }
            progress.report(1 - std::exp(-(passed + i) / meanGap));
            Integer candidate = start + 2 * i;
            if (candidate <= most && accepts(candidate) && isProbablyPrime(candidate, search, progress)) {
                return candidate;
            }
        }
    }
}

} // namespace expound
