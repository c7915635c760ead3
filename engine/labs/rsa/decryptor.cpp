#include "engine/labs/rsa/decryptor.h"

#include "engine/labs/rsa/decryption_diagram.h"
#include "engine/power/core/input_error.h"

#include <algorithm>
#include <functional>
#include <iterator>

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

} // namespace

Decryptor::Decryptor(RsaKey key, const Backend* backend) : key_(std::move(key)), root_(key_, backend) {}

Integer Decryptor::decryptOne(const Integer& c, Working* working) const
{
    const PrivateRoot::Steps steps = root_(c);
    if (working != nullptr) {
        *working = diagramOf(root_, c, steps);
    }
    return steps.m();
}

std::vector<Integer> Decryptor::decryptBatch(const std::vector<Integer>& numbers, Working* working) const
{
    // The tree divides, so a number with no inverse stays out. 1 takes its leaf, and any leaf that is spare.
    const auto hasInverse = [this](const Integer& c) {
        return c % key_.primes[0] != 0 && c % key_.primes[1] != 0;
    };
    const std::vector<Integer> exponents = key_.publicExponents();
    std::vector<Integer> leaves(exponents.size(), 1);
    std::ranges::replace_copy_if(numbers, leaves.begin(), std::not_fn(hasInverse), Integer(1));

    PrivateRoot::Steps steps;
    const BatchTree tree = fiatBatch(exponents, leaves, key_.n, [&](const Integer& value) {
        steps = root_(value);
        return steps.m();
    });
    if (working != nullptr) {
        *working = diagramOf(root_, tree, steps);
    }

    // For the product E of the exponents, the E-th root of c^(E/e) is the e-th root of c.
    const auto decryptAlone = [&](const Integer& c, const Integer& e) -> Integer {
        return root_(FixedPower(tree[1].exponent / e, key_.n, nullptr)(c)).m();
    };
    std::vector<Integer> messages;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        messages.push_back(hasInverse(numbers[i]) ? tree[leaves.size() + i].root
                                                  : decryptAlone(numbers[i], exponents[i]));
    }
    return messages;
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
            messages.push_back(decryptOne(*next, working));
        }
        next = end;
    }
    return messages;
}

double Decryptor::work() const
{
    return root_.work() / static_cast<double>(key_.publicExponents().size());
}

long long Decryptor::keyBits() const
{
    return bitLength(key_.n) + bitLength(key_.productOfExponents()) + root_.secretBits();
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
