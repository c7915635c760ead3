#include "engine/labs/rsa/decryptor.h"

#include <numeric>

namespace expound {

namespace {

void requireBelowModulus(const Integer& number, const RsaKey& key)
{
    if (number < 0 || number >= key.n) {
        throw InputError(phrase("%1 is not between 0 and n − 1 = %2, so only its remainder %3 would come "
                                "back; choose a smaller message or a larger key.",
                                number, key.n - 1, reduced(number, key.n)));
    }
}

Integer productOf(const std::vector<Integer>& numbers)
{
    return std::accumulate(numbers.begin(), numbers.end(), Integer(1), std::multiplies());
}

} // namespace

Decryptor::Decryptor(RsaKey key, const Backend* backend) : key_(std::move(key))
{
    if (!key_.isPrivate()) {
        throw InputError(
            phrase("This is a public key, which can only encrypt and verify; use the private one."));
    }
    if (key_.variant == Variant::Plain || key_.primes.empty()) {
        parts_.emplace_back(key_.d, key_.n, backend);
        return;
    }
    // A batch takes one root for the product of its exponents. Modulo 2, the exponent must not shrink to 0.
    const Integer d =
        key_.variant == Variant::Batch ? inverse(productOf(key_.publicExponents()), key_.lambda()) : key_.d;
    for (const Integer& p : key_.primes) {
        parts_.emplace_back(p == 2 ? 1 : d % (p - 1), p, backend);
    }
    if (key_.variant == Variant::MultiPower) {
        lift_.emplace(key_.e - 1, pow(key_.primes.front(), 2), backend);
    }
    coefficients_.resize(parts_.size());
    Integer joined = 1;
    for (std::size_t step = 1; step <= parts_.size(); ++step) {
        const std::size_t i = step % parts_.size();
        const Integer& modulus = i == 0 && lift_ ? lift_->modulus() : parts_[i].modulus();
        coefficients_[i] = inverse(joined, modulus);
        joined *= modulus;
    }
}

/// Hensel: Newton's step from a root modulo p to one modulo p².
Decryptor::Value Decryptor::lifted(const Value& part, const Value& c, Working* working) const
{
    const Integer& p = key_.primes.front();
    const Integer& square = lift_->modulus();
    if (part.number == 0 && c.number % square != 0) {
        throw InputError(phrase(
            "%1 is a multiple of p but not of p^{2}, so it is no e-th power modulo n = p^{2}q.", c.number));
    }
    const Integer slope = (*lift_)(part.number);
    Value lift{part.number == 0 ? 0
                                : reduced(part.number - (slope * part.number - c.number) % square *
                                                            inverse(key_.e * slope % p, p),
                                          square)};
    if (working != nullptr) {
        const int power = working->add(
            {formula("s = m_{p}^{e−1} mod p^{2}"), slope, {part.box}, lift_->problemFor(part.number)});
        lift.box = working->add({phrase("lift: m_{p} − (s·m_{p} − c)/(e·s)"), lift.number, {power}});
    }
    return lift;
}

Decryptor::Value Decryptor::root(const Value& c, Working* working) const
{
    std::vector<Value> residues;
    for (const FixedPower& part : parts_) {
        Value& residue = residues.emplace_back(Value{part(c.number)});
        if (working != nullptr) {
            const Text p = nameOfPrime(residues.size() - 1);
            residue.box =
                working->add({parts_.size() == 1               ? formula("m = c^{d} mod n")
                              : key_.variant == Variant::Batch ? phrase("its root mod %1", p)
                                                               : formula("m_{%1} = c^{d%1} mod %1", p),
                              residue.number,
                              {c.box},
                              part.problemFor(c.number)});
        }
    }
    if (parts_.size() == 1) {
        return residues.front();
    }
    if (lift_) {
        residues.front() = lifted(residues.front(), c, working);
    }

    // Garner: keep m right modulo what is joined, and add the multiple of that which suits the next.
    Value m = residues[1];
    Integer joined = parts_[1].modulus();
    for (std::size_t step = 2; step <= parts_.size(); ++step) {
        const std::size_t i = step % parts_.size();
        const Integer& modulus = i == 0 && lift_ ? lift_->modulus() : parts_[i].modulus();
        const Integer h = reduced((residues[i].number - m.number) % modulus * coefficients_[i], modulus);
        m.number += h * joined;
        joined *= modulus;
        if (working != nullptr && parts_.size() == 2 && key_.variant != Variant::Batch) {
            const int hBox = working->add(
                {formula(lift_ ? "h = (m_{p} − m_{q})/q mod p^{2}" : "h = (m_{p} − m_{q})/q mod p"),
                 h,
                 {residues[0].box, m.box}});
            m.box = working->add({formula("m = m_{q} + h·q"), m.number, {hBox}});
        } else if (working != nullptr) {
            m.box = working->add({phrase("joined by CRT"), m.number, {residues[i].box, m.box}});
        }
    }
    return m;
}

/// Fiat's tree: powers go up to one product, one root is taken, and divisions part it again on the way down.
std::vector<Integer> Decryptor::decryptBatch(std::vector<Integer> numbers, Working* working) const
{
    struct Node {
        Integer exponent;
        Value value;
    };
    const Integer& n = key_.n;
    PowerCalculator small(baselineMethod());
    const auto note = [working](const Text& formula, Integer number, std::vector<int> inputs) {
        const int box = working != nullptr ? working->add({formula, number, std::move(inputs)}) : 0;
        return Value{std::move(number), box};
    };

    // Leaves 0 to 3, their parents 4 and 5, and the root 6. A number with no inverse stays out, and is
    // decrypted alone.
    const std::vector<Integer> exponents = key_.publicExponents();
    const std::size_t count = numbers.size();
    numbers.resize(exponents.size(), 1);
    const auto isUnit = [this](const Integer& c) {
        return c % key_.primes[0] != 0 && c % key_.primes[1] != 0;
    };
    std::vector<Node> nodes;
    for (std::size_t i = 0; i < exponents.size(); ++i) {
        nodes.push_back({exponents[i], note(formula("c_{%1}, e = %2", i + 1, exponents[i]),
                                            isUnit(numbers[i]) ? numbers[i] : 1, {})});
    }
    for (std::size_t left = 0; left < 6; left += 2) {
        const Node a = nodes[left];
        const Node b = nodes[left + 1];
        const Integer product =
            small.power(a.value.number, b.exponent, n) * small.power(b.value.number, a.exponent, n) % n;
        nodes.push_back(
            {a.exponent * b.exponent, note(phrase("upper^{%1} · lower^{%2}", b.exponent, a.exponent), product,
                                           {a.value.box, b.value.box})});
    }

    std::vector<Value> roots(nodes.size());
    roots.back() = root(nodes.back().value, working);
    for (const std::size_t parent : {6, 4, 5}) {
        const std::size_t left = 2 * (parent - 4);
        const Node& a = nodes[left];
        const Node& b = nodes[left + 1];
        const Value both = roots[parent];
        // With x ≡ 0 modulo a's exponent and 1 modulo b's, both^x is b's root times a known number.
        const Integer x = a.exponent * inverse(a.exponent, b.exponent);
        const Integer known = small.power(a.value.number, x / a.exponent, n) *
                              small.power(b.value.number, (x - 1) / b.exponent, n) % n;
        const Integer raised = small.power(both.number, x, n);
        const Integer shared = inverse(known * raised % n, n);
        const auto nameOf = [](std::size_t node) {
            return node < 4 ? formula("m_{%1}", node + 1)
                            : formula("m_{%1}·m_{%2}", 2 * node - 7, 2 * node - 6);
        };
        roots[left] = note(nameOf(left), both.number * known % n * known % n * shared % n, {both.box});
        roots[left + 1] = note(nameOf(left + 1), raised * raised % n * shared % n, {both.box});
    }
    numbers.resize(count);
    for (std::size_t i = 0; i < count; ++i) {
        numbers[i] =
            isUnit(numbers[i])
                ? roots[i].number
                : root({small.power(numbers[i], nodes.back().exponent / exponents[i], n)}, nullptr).number;
    }
    return numbers;
}

std::vector<Integer> Decryptor::decrypt(const std::vector<Integer>& numbers, Working* working,
                                        const Progress& progress) const
{
    for (const Integer& number : numbers) {
        requireBelowModulus(number, key_);
    }
    const auto group = std::ssize(key_.publicExponents());
    std::vector<Integer> messages;
    for (auto next = numbers.begin(); next != numbers.end(); working = nullptr) {
        progress.report(static_cast<double>(messages.size()) / static_cast<double>(numbers.size()));
        const auto end = next + std::min(group, numbers.end() - next);
        if (key_.variant == Variant::Batch) {
            std::ranges::move(decryptBatch({next, end}, working), std::back_inserter(messages));
        } else {
            messages.push_back(
                root({*next, working != nullptr ? working->add({formula("c"), *next}) : 0}, working).number);
        }
        next = end;
    }
    return messages;
}

double Decryptor::work() const
{
    const double sum = std::transform_reduce(parts_.begin(), parts_.end(), lift_ ? lift_->work() : 0,
                                             std::plus(), std::mem_fn(&FixedPower::work));
    return sum / static_cast<double>(key_.publicExponents().size());
}

long long Decryptor::keyBits() const
{
    long long bits = bitLength(key_.n) + bitLength(productOf(key_.publicExponents()));
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        bits +=
            bitLength(parts_[i].exponent()) +
            (parts_.size() > 1 ? bitLength(parts_[i].modulus()) + (i == 1 ? 0 : bitLength(coefficients_[i]))
                               : 0);
    }
    return bits;
}

std::vector<Integer> encryptNumbers(const RsaKey& key, const std::vector<Integer>& numbers,
                                    const Progress& progress)
{
    std::vector<FixedPower> powers;
    for (const Integer& e : key.publicExponents()) {
        powers.emplace_back(e, key.n, nullptr);
    }
    std::vector<Integer> encrypted;
    for (const Integer& m : numbers) {
        progress.report(static_cast<double>(encrypted.size()) / static_cast<double>(numbers.size()));
        requireBelowModulus(m, key);
        if (key.variant == Variant::MultiPower && m % key.primes[0] == 0 && m % pow(key.primes[0], 2) != 0) {
            throw InputError(phrase("%1 is a multiple of p, so its e-th power is 0 modulo p^{2}, like that "
                                    "of p other messages, and it could not be decrypted.",
                                    m));
        }
        encrypted.push_back(powers[encrypted.size() % powers.size()](m));
    }
    return encrypted;
}

} // namespace expound
