#include "engine/labs/rsa/key.h"

#include "engine/power/core/input_error.h"

namespace expound {

namespace {

constexpr std::array batchExponents{3, 5, 7, 11};

void requirePrime(const Integer& x, const char* name, const Progress& progress)
{
    constexpr int rounds = 25;
    if (x < 2 || bitLength(x) > mostKeyBits / 2) {
        throw InputError(
            phrase("%1 must be a prime, from 2 to the limit of %2 bits.", formula(name), mostKeyBits / 2));
    }
    if (mpz_probab_prime_p(raw(x), rounds) != 0) {
        return;
    }
    Integer next;
    mpz_nextprime(raw(next), raw(bitLength(x) <= 1024 ? x : Integer(60)));
    const std::optional<Integer> divisor = findDivisor(x, progress);
    throw InputError(divisor
                         ? phrase("%1 = %2 is not prime, since %3 divides it, and φ would be wrong; try %4.",
                                  formula(name), x, *divisor, next)
                         : phrase("%1 = %2 fails the prime test, though no small divisor shows; try %3.",
                                  formula(name), x, next));
}

/// d is odd, and short modulo each p − 1. The halves of those are coprime, so the Chinese remainder theorem
/// joins them.
Integer shortSecret(const std::vector<Integer>& primes, int shortBits, const RandomBits& random)
{
    Integer half = 0;
    Integer modulus = 1;
    for (const Integer& p : primes) {
        Integer part = 0;
        while (gcd(part, p - 1) != 1) {
            part = random(shortBits) | powerOfTwo(shortBits - 1) | 1;
        }
        half += modulus * reduced((part / 2 - half) * inverse(modulus, p / 2), p / 2);
        modulus *= p / 2;
    }
    return 2 * half + 1;
}

int checkedShortBits(const KeyRecipe& recipe, int primeBits)
{
    const int shortBits =
        recipe.shortBits.value_or(primeBits > paperShortBits + 1 ? paperShortBits : primeBits / 2);
    if (shortBits < 4 || shortBits > primeBits - 2) {
        throw InputError(phrase("With primes of %1 bits, the short exponents can have 4 to %2 bits, not %3.",
                                primeBits, primeBits - 2, shortBits));
    }
    return shortBits;
}

} // namespace

const std::vector<VariantInfo>& variants()
{
    static const std::vector<VariantInfo> all{
        {Variant::Plain, "plain", phrase("Plain"), phrase("It is the slowest, but needs neither p nor q.")},
        {Variant::Crt, "crt", phrase("CRT"),
         phrase("A fault in one half lets anyone factor n, so real code checks its result.")},
        {Variant::MultiPrime, "multi-prime", phrase("Multi-prime"),
         phrase("Smaller primes are easier to find by elliptic curves, which limits how many n can have."),
         3},
        {Variant::MultiPower, "multi-power", phrase("Multi-power"),
         phrase("It has no PKCS#1 form, and a multiple of p cannot be decrypted."), 2, false, false},
        {Variant::Rebalanced, "rebalanced", phrase("Rebalanced"),
         phrase("e grows as long as n, so encryption pays. 160 bits for dp and dq is the paper's choice, and "
                "too short today."),
         2, true},
        {Variant::RPrime, "rprime", phrase("RPrime"),
         phrase("It has small primes and a long e. 160 bits for the short exponents is the paper's choice, "
                "and too short today."),
         3, true},
        {Variant::Batch, "batch", phrase("Batch"),
         phrase("It waits for four messages under four tiny exponents, and has no PKCS#1 form."), 2, false,
         false},
    };
    return all;
}

Text nameOfPrime(std::size_t index)
{
    constexpr std::array names{"p", "q", "r", "s", "t"};
    return index < names.size() ? formula(names[index]) : formula("p_{%1}", index + 1);
}

Integer RsaKey::phi() const
{
    Integer product = variant == Variant::MultiPower ? primes.front() : 1;
    for (const Integer& p : primes) {
        product *= p - 1;
    }
    return product;
}

Integer RsaKey::lambda() const
{
    Integer multiple = variant == Variant::MultiPower ? primes.front() : 1;
    for (const Integer& p : primes) {
        multiple = lcm(multiple, p - 1);
    }
    return multiple;
}

std::vector<Integer> RsaKey::publicExponents() const
{
    return variant == Variant::Batch ? std::vector<Integer>(batchExponents.begin(), batchExponents.end())
                                     : std::vector{e};
}

Integer RsaKey::productOfExponents() const
{
    Integer product = 1;
    for (const Integer& exponent : publicExponents()) {
        product *= exponent;
    }
    return product;
}

RsaKey generateKey(const KeyRecipe& recipe, const PrimeSearch& search, const Progress& progress)
{
    const VariantInfo& info = infoOf(recipe.variant);
    // Below this, the other variants may find no primes that suit them.
    const int leastBits = recipe.variant <= Variant::Crt ? leastKeyBits : 48;
    if (recipe.bits < leastBits || recipe.bits > mostKeyBits) {
        throw InputError(
            phrase("A %1 key has %2 to %3 bits, not %4.", info.id, leastBits, mostKeyBits, recipe.bits));
    }
    const int primeBits = recipe.bits / (recipe.variant == Variant::MultiPower ? 3 : info.primes);
    const int shortBits = info.hasShortExponents ? checkedShortBits(recipe, primeBits) : 0;

    RsaKey key{.n = 1,
               .e = recipe.variant == Variant::Batch ? batchExponents[0]
                    : recipe.bits > 18               ? usualPublicExponent
                                                     : 17,
               .variant = recipe.variant};
    const auto suits = [&](const Integer& p) {
        const auto clashes = [&](const Integer& other) {
            return other == p || (info.hasShortExponents && gcd(p / 2, other / 2) != 1);
        };
        return std::ranges::none_of(key.primes, clashes) &&
               std::ranges::all_of(key.publicExponents(), [&p](const Integer& e) { return p % e > 1; });
    };
    for (int i = 0; i < info.primes; ++i) {
        // The last prime brings n to its exact length.
        const bool isLast = i + 1 == info.primes;
        const Integer most = isLast ? (powerOfTwo(recipe.bits) - 1) / key.n : powerOfTwo(primeBits) - 1;
        key.primes.push_back(
            randomPrimeBetween(isLast ? most / 2 + 1 : most - most / 4, most, suits, search,
                               progress.part(1.0 * i / info.primes, (i + 1.0) / info.primes)));
        key.n *= pow(key.primes.back(), recipe.variant == Variant::MultiPower && i == 0 ? 2 : 1);
    }
    key.d = info.hasShortExponents ? shortSecret(key.primes, shortBits, search.random)
                                   : inverse(key.e, key.lambda());
    key.e = info.hasShortExponents ? inverse(key.d, key.lambda()) : key.e;
    return key;
}

RsaKey predictableKey(const KeyRecipe& recipe, Seed seed, const Progress& progress)
{
    Random random(seed);
    return generateKey(recipe, {[&random](int count) { return random.upToBits(count); }}, progress);
}

RsaKey keyFromPrimes(const Integer& p, const Integer& q, const Integer& e, Variant variant,
                     const Progress& progress)
{
    requirePrime(p, "p", progress);
    requirePrime(q, "q", progress);
    if (p == q) {
        throw InputError(phrase("p and q are equal, so a square root factors n, and φ is not (p − 1)(q − 1); "
                                "choose two different primes."));
    }
    RsaKey key{
        .n = p * q * (variant == Variant::MultiPower ? p : 1), .e = e, .primes = {p, q}, .variant = variant};
    if (e < 2) {
        throw InputError(phrase("e = %1 hides nothing; choose 3 or more.", e));
    }
    if (const Integer common = gcd(e, key.phi()); common != 1) {
        throw InputError(
            phrase("e = %1 has no inverse modulo φ = %2, since they share the factor %3; try e = %4.", e,
                   key.phi(), common, coprimeFrom(e, key.phi())));
    }
    key.d = inverse(e, key.phi());
    return key;
}

void requireConsistent(const RsaKey& key)
{
    constexpr int mostBitsRead = 2 * mostKeyBits;
    if (bitLength(key.n) > mostBitsRead || bitLength(key.e) > mostBitsRead ||
        bitLength(key.d) > mostBitsRead) {
        throw InputError(phrase("The key is longer than the limit of %1 bits.", mostBitsRead));
    }
    Integer product = key.variant == Variant::MultiPower && !key.primes.empty() ? key.primes.front() : 1;
    bool fits =
        key.n > 5 && key.e > 0 && key.d >= 0 && (key.primes.size() == 2 || infoOf(key.variant).hasPkcs1Form);
    for (const Integer& p : key.primes) {
        fits = fits && p > 1 && bitLength(product *= p) <= bitLength(key.n) &&
               std::ranges::count(key.primes, p) == 1 && (key.e * key.d - 1) % (p - 1) == 0;
    }
    if (!fits || (!key.primes.empty() && product != key.n)) {
        throw InputError(phrase("The key is damaged: its numbers do not belong together."));
    }
}

} // namespace expound
