#include "engine/labs/rsa/key_solver.h"

#include "engine/labs/rsa/factoring.h"
#include "engine/labs/rsa/key_checks.h"
#include "engine/power/core/input_error.h"

#include <algorithm>
#include <array>
#include <iterator>

namespace expound {

namespace {

void requireSensibleClues(const KeyClues& clues, const Progress& progress)
{
    constexpr int mostBitsRead = 2 * mostKeyBits;
    for (const auto* number : {&clues.n, &clues.e, &clues.d, &clues.phi}) {
        if (*number && bitLength(**number) > mostBitsRead) {
            throw InputError(phrase("The key is longer than the limit of %1 bits.", mostBitsRead));
        }
    }
    if (clues.p) {
        requirePrime(*clues.p, "p", progress);
    }
    if (clues.q) {
        requirePrime(*clues.q, "q", progress);
    }
    if (clues.n && *clues.n < 6) {
        throw InputError(
            phrase("n = %1 is too small: the least product of two different primes is 6.", *clues.n));
    }
    if (clues.e) {
        requireHidingExponent(*clues.e);
    }
    if (clues.d && *clues.d < 1) {
        throw InputError(
            phrase("d = %1 must be positive. If extended Euclid gave a negative d, add φ to it.", *clues.d));
    }
    if (clues.phi && (*clues.phi < 2 || *clues.phi % 2 != 0)) {
        throw InputError(phrase("φ cannot be %1: (p − 1)(q − 1) is always even and positive.", *clues.phi));
    }
}

/// The least e below about 2^17 that undoes d, as the usual ones are.
std::optional<Integer> smallExponentUndoing(const Integer& d, const Integer& n, const Progress& progress)
{
    constexpr int mostTried = 1 << 17;
    const Integer signature = powm(Integer(2), d, n);
    const Integer square = signature * signature % n;
    Integer power = signature;
    for (int e = 3; e < mostTried; e += 2) {
        progress.report(1.0 * e / mostTried);
        power = power * square % n;
        if (power == 2 && powm(Integer(3), d * e, n) == 3) {
            return e;
        }
    }
    return {};
}

class KeySolver {
public:
    KeySolver(const KeyClues& clues, const Progress& progress) : clues_(clues), progress_(progress) {}

    SolvedKey solve(KeyUse use)
    {
        listGivens();
        if (clues_.p || clues_.q) {
            completePrimes();
        } else if (clues_.n && (use == KeyUse::Any || !clues_.isPublicKey())) {
            factorModulus();
        }
        if (!key_.primes.empty()) {
            settleTotients();
        } else if (key_.variant == Variant::MultiPower) {
            // Without its primes it is a key like any other.
            key_.variant = Variant::Crt;
        }
        if (use == KeyUse::Public && key_.n != 0 && key_.e != 0 && key_.d == 0 && phi_ != 0) {
            try {
                requireInverseModuloPhi(key_.e, "e", phi_);
            } catch (const InputError& mistake) {
                return {{.n = key_.n, .e = key_.e},
                        lines_,
                        phrase("This key encrypts, but cannot decrypt: %1", mistake.message())};
            }
        }
        settleExponents();
        if (!key_.primes.empty() && key_.e != 0) {
            std::ranges::move(furtherLines(key_, clues_.totient), std::back_inserter(lines_));
        }
        return {key_, lines_, lack()};
    }

private:
    void derived(const Text& name, const Integer& value, const Text& reason, const Text& formula = {},
                 const Text& working = {})
    {
        lines_.push_back({KeyLine::Kind::Derived, name, value, reason, formula, working});
    }

    void listGivens()
    {
        if (clues_.p) {
            lines_.push_back(givenPrimeLine(0, *clues_.p));
        }
        if (clues_.q) {
            lines_.push_back(givenPrimeLine(1, *clues_.q));
        }
        if (clues_.n) {
            lines_.push_back(givenModulusLine(key_.n));
        }
        if (clues_.e) {
            lines_.push_back(givenPublicExponentLine(key_));
        }
        if (clues_.d) {
            lines_.push_back(givenPrivateExponentLine(key_.d));
        }
        if (clues_.phi) {
            lines_.push_back(givenPhiLine(phi_));
        }
    }

    void completePrimes()
    {
        if (clues_.p && clues_.q) {
            key_.primes = {*clues_.p, *clues_.q};
        } else if (key_.variant == Variant::MultiPower) {
            throw InputError(
                phrase("A multi-power key has n = p^{2}·q; give both p and q, or neither of them."));
        } else if (clues_.n || clues_.phi) {
            key_.primes = clues_.p ? std::vector{*clues_.p, otherPrime("q", "p", *clues_.p)}
                                   : std::vector{otherPrime("p", "q", *clues_.q), *clues_.q};
        } else {
            return;
        }
        requireDistinctPrimes(key_.primes[0], key_.primes[1]);
        key_.n = pow(key_.primes[0], key_.variant == Variant::MultiPower ? 2 : 1) * key_.primes[1];
        const KeyLine product = modulusLine(key_);
        if (!clues_.n) {
            lines_.push_back(product);
        } else if (*clues_.n != key_.n) {
            throw InputError(phrase("n is given as %1, but %2 = %3. Correct that, or leave out the numbers "
                                    "that the problem does not give.",
                                    *clues_.n, joined({product.formula, product.working}, " = "), key_.n));
        }
    }

    Integer otherPrime(const char* name, const char* knownName, const Integer& known)
    {
        const Text knownSymbol = formula(knownName);
        const Integer whole = clues_.n ? key_.n : phi_;
        const Integer divisor = clues_.n ? known : known - 1;
        if (whole % divisor != 0) {
            throw InputError(phrase("%1 = %2 should divide %3 = %4, but it leaves %5. Correct that, or leave "
                                    "out the numbers that the problem does not give.",
                                    clues_.n ? knownSymbol : formula("%1 − 1", knownSymbol), divisor,
                                    formula(clues_.n ? "n" : "φ"), whole, whole % divisor));
        }
        Integer other = whole / divisor + (clues_.n ? 0 : 1);
        if (clues_.n) {
            derived(formula(name), other, phrase("The other factor of n."), formula("n/%1", knownSymbol),
                    ifHandSized(whole, formula("%1/%2", whole, divisor)));
        } else {
            derived(formula(name), other, phrase("This is φ = (p − 1)(q − 1), solved for the other prime."),
                    formula("φ/(%1 − 1) + 1", knownSymbol),
                    ifHandSized(whole, formula("%1/%2 + 1", whole, divisor)));
        }
        try {
            requirePrime(other, name, progress_);
        } catch (const InputError&) {
            throw InputError(phrase("%1 = %2 follows from the given numbers, but it is no prime that a key "
                                    "can have; check them.",
                                    lines_.back().leftSide(), other));
        }
        return other;
    }

    void factorModulus()
    {
        if (clues_.phi && solveQuadratic()) {
            return;
        }
        const bool isSmall = bitLength(key_.n) <= mostBitsFactored;
        if (!isSmall && !clues_.phi && clues_.d && !clues_.e) {
            searchPublicExponent();
        }
        const Integer multiple = clues_.phi ? phi_ : key_.e * key_.d - 1;
        const std::optional<Factorization> factors =
            multiple > 0 ? factorByOrder(key_.n, multiple, progress_) : std::nullopt;
        if (factors) {
            takeFactors(*factors);
        } else if (isSmall) {
            // With the primes, a wrong φ or d can be named beside the right one.
            takeFactors(factorBySearch(key_.n, progress_));
        } else if (multiple > 0) {
            throw InputError(clues_.phi
                                 ? phrase("This φ does not belong to this n: no primes with the product "
                                          "n give it. Check both for a missing or a wrong digit.")
                                 : phrase("This d does not undo this e modulo this n. Check all three "
                                          "for a missing or a wrong digit."));
        }
    }

    /// False unless n has two primes, and φ is theirs.
    bool solveQuadratic()
    {
        const Integer sum = key_.n - phi_ + 1;
        const Integer discriminant = sum * sum - 4 * key_.n;
        if (sum <= 0 || discriminant <= 0 || mpz_perfect_square_p(raw(discriminant)) == 0 ||
            key_.variant == Variant::MultiPower) {
            return false;
        }
        const Integer p = (sum - sqrt(discriminant)) / 2;
        const Integer q = sum - p;
        constexpr int rounds = 25;
        if (mpz_probab_prime_p(raw(p), rounds) == 0 || mpz_probab_prime_p(raw(q), rounds) == 0) {
            return false;
        }
        key_.primes = {p, q};
        derived(formula("p + q"), sum, phrase("Multiplied out, φ = (p − 1)(q − 1) is n − (p + q) + 1."),
                formula("n − φ + 1"), ifHandSized(key_.n, formula("%1 − %2 + 1", key_.n, phi_)));
        derived(formula("p"), p,
                phrase("With this sum and the product n, p and q are the two solutions of x^{2} − %1·x + %2 "
                       "= 0.",
                       sum, key_.n),
                {}, ifHandSized(key_.n, formula("(%1 − √(%1^{2} − 4·%2))/2", sum, key_.n)));
        derived(formula("q"), q, phrase("The rest of the sum."), {},
                ifHandSized(key_.n, formula("%1 − %2", sum, p)));
        return true;
    }

    void searchPublicExponent()
    {
        if (const std::optional<Integer> e = smallExponentUndoing(key_.d, key_.n, progress_)) {
            key_.e = *e;
            derived(formula("e"), *e,
                    phrase("e is usually small, and trying each in turn finds the one for which "
                           "(2^{d})^{e} mod n is 2 again."));
        }
    }

    /// Puts a squared prime first, and sets the variant that the primes call for.
    void arrangePrimes(const std::vector<Integer>& primes)
    {
        const Text product =
            joined({primes.begin(), primes.begin() + std::min<std::ptrdiff_t>(8, std::ssize(primes))}, "·");
        const Text factors = primes.size() > 8 ? formula("%1·…", product) : product;
        if (primes.size() == 1) {
            throw InputError(phrase("n = %1 is prime, so anyone knows that φ = n − 1; RSA needs a product of "
                                    "two primes.",
                                    key_.n));
        }
        const auto repeated = std::ranges::adjacent_find(primes);
        if (repeated == primes.end() && key_.variant != Variant::MultiPower) {
            key_.primes = primes;
            key_.variant =
                primes.size() > 2 && key_.variant == Variant::Crt ? Variant::MultiPrime : key_.variant;
        } else if (repeated == primes.end()) {
            throw InputError(phrase(
                "A multi-power key has n = p^{2}·q, but this n is %1; choose another variant.", factors));
        } else if (primes.size() == 3 && primes.front() != primes.back()) {
            key_.primes = {*repeated, key_.n / pow(*repeated, 2)};
            key_.variant = Variant::MultiPower;
        } else {
            throw InputError(phrase("n = %1 has the prime %2 more than once, so some messages could not be "
                                    "decrypted; RSA needs different primes.",
                                    factors, *repeated));
        }
    }

    void takeFactors(const Factorization& factors)
    {
        arrangePrimes(factors.primes);
        const Text multiple = formula(clues_.phi ? "φ" : "e·d − 1");
        const Text product = modulusLine(key_).working;
        derived(formula("p"), key_.primes[0],
                factors.rootOfOne != 0
                    ? phrase("Powers with the exponent %1 are 1 modulo n. Halving that exponent turns up x = "
                             "%2, whose square is 1 although x is not ±1. So n divides (x − 1)(x + 1), and "
                             "gcd(x − 1, n) is a factor.",
                             multiple, factors.rootOfOne)
                : product.empty()
                    ? phrase("A search finds this factor of n. A real key's factors are too long for that.")
                    : phrase("Trying divisors finds %1 = %2. A real key's factors are too long for that.",
                             key_.n, product));
        if (factors.primes.size() == 2) {
            derived(formula("q"), key_.primes[1], phrase("The other factor of n."), formula("n/p"),
                    ifHandSized(key_.n, formula("%1/%2", key_.n, key_.primes[0])));
            return;
        }
        for (std::size_t i = 1; i < key_.primes.size(); ++i) {
            derived(nameOfPrime(i), key_.primes[i],
                    phrase("A further factor: n = %1.", modulusLine(key_).formula));
        }
    }

    void settleTotients()
    {
        const KeyLine line = phiLine(key_);
        if (!clues_.phi) {
            lines_.push_back(line);
        } else if (phi_ != line.value) {
            const Text right = joined({line.formula, line.working}, " = ");
            throw InputError(
                phi_ == key_.lambda()
                    ? phrase(
                          "φ is given as %1, but that is λ, and %2 = %3. Leave φ out, and take d modulo λ.",
                          phi_, right, line.value)
                    : phrase("φ is given as %1, but %2 = %3. Correct that, or leave out the numbers that the "
                             "problem does not give.",
                             phi_, right, line.value));
        }
        phi_ = line.value;
        if (clues_.totient == Totient::Lambda) {
            lines_.push_back(lambdaLine(key_, KeyLine::Kind::Derived));
        }
    }

    void settleExponents()
    {
        if (phi_ == 0) {
            return;
        }
        const Totient totient = key_.primes.empty() ? Totient::Phi : clues_.totient;
        const Integer modulus = totient == Totient::Phi ? phi_ : key_.lambda();
        if (key_.e != 0) {
            requireInverseModuloPhi(key_.e, "e", phi_);
        }
        if (key_.e != 0 && key_.d == 0) {
            lines_.push_back(privateExponentLine(key_.e, totient, modulus));
            key_.d = lines_.back().value;
        } else if (key_.e == 0 && key_.d != 0) {
            requireInverseModuloPhi(key_.d, "d", phi_);
            lines_.push_back(publicExponentLine(key_.d, totient, modulus));
            key_.e = lines_.back().value;
        } else if (key_.e != 0 && !key_.primes.empty() && (key_.e * key_.d - 1) % key_.lambda() != 0) {
            throw InputError(phrase("d = %1 does not undo e = %2: modulo φ = %3, e·d leaves %4 and not 1. "
                                    "The d for this e is %5.",
                                    key_.d, key_.e, phi_, key_.e * key_.d % phi_, inverse(key_.e, modulus)));
        }
    }

    Text lack() const
    {
        if (lines_.empty()) {
            return phrase("No key is given. p, q and e are enough for one, and so are n and e.");
        }
        if (key_.n == 0) {
            return phrase("n is missing, and does not follow from what is given. Give n, or both p and q, or "
                          "one of them with φ.");
        }
        if (key_.e == 0 && phi_ != 0) {
            return phrase("e is missing. Give e or d; any e that shares no factor with φ = %1 will do, such "
                          "as %2.",
                          phi_, coprimeFrom(3, phi_));
        }
        if (key_.e == 0) {
            return key_.d != 0
                       ? phrase("e is missing, and is too long to be found from d. Give e, p, q or φ.")
                       : phrase("e and d are missing. Give e to encrypt, or d to decrypt.");
        }
        if (key_.d == 0 && bitLength(key_.n) > mostBitsFactored) {
            return phrase("d cannot be found, since this %1-bit n is past the %2-bit limit of what Expound "
                          "factors. To decrypt or sign, give p, q, φ or d.",
                          bitLength(key_.n), mostBitsFactored);
        }
        return {};
    }

    const KeyClues& clues_;
    const Progress& progress_;
    RsaKey key_{.n = clues_.n.value_or(0),
                .e = clues_.e.value_or(0),
                .d = clues_.d.value_or(0),
                .variant = clues_.variant};
    Integer phi_ = clues_.phi.value_or(0);
    std::vector<KeyLine> lines_;
};

[[noreturn]] void refuseIncomplete(const SolvedKey& solved)
{
    std::vector<Text> found;
    for (const KeyLine& line : solved.lines) {
        if (line.kind == KeyLine::Kind::Derived) {
            found.push_back(formula("%1 = %2", line.name, line.value));
        }
    }
    throw InputError(found.empty() ? solved.lack
                                   : phrase("%1 So far: %2.", solved.lack, joined(found, ", ")));
}

} // namespace

const RsaKey& SolvedKey::forPublicUse() const
{
    if (key.n == 0 || key.e == 0) {
        refuseIncomplete(*this);
    }
    return key;
}

const RsaKey& SolvedKey::forPrivateUse() const
{
    if (key.n != 0 && key.isPrivate()) {
        return key;
    }
    if (lack.empty()) {
        throw InputError(
            phrase("This is a public key, which can only encrypt and verify; use the private one."));
    }
    refuseIncomplete(*this);
}

SolvedKey solveKey(const KeyClues& clues, KeyUse use, const Progress& progress)
{
    requireSensibleClues(clues, progress);
    return KeySolver(clues, progress).solve(use);
}

KeyClues handSizedClues(Seed seed)
{
    constexpr std::array primes{53, 59, 61, 67, 71, 73, 79, 83, 89, 97};
    Random random(seed);
    const auto first = static_cast<std::size_t>(random.word() % primes.size());
    const auto gap = static_cast<std::size_t>(1 + random.word() % (primes.size() - 1));
    const int p = primes[first];
    const int q = primes[(first + gap) % primes.size()];
    return {.p = p, .q = q, .e = coprimeFrom(3, (p - 1) * (q - 1))};
}

} // namespace expound
