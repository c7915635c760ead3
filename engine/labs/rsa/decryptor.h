#pragma once

#include "engine/labs/rsa/private_root.h"
#include "engine/labs/rsa/working.h"

namespace expound {

/// The private operation of a key's variant, on our own engine. It serves one thread.
class Decryptor {
public:
    /// Throws an InputError for a public key.
    explicit Decryptor(RsaKey key, const Backend* backend = nullptr);

    /// Number i is taken to be under public exponent i, in rotation. `working` gets that of the first number,
    /// or of the first batch. Throws InputError and Cancelled.
    std::vector<Integer> decrypt(const std::vector<Integer>& numbers, Working* working = nullptr,
                                 const Progress& progress = {}) const;

    /// For one number, in FixedPower's units.
    double work() const;
    /// What the private operation needs to keep, e and n among it.
    long long keyBits() const;

private:
    Integer decryptOne(const Integer& c, Working* working) const;
    std::vector<Integer> decryptBatch(const std::vector<Integer>& numbers, Working* working) const;

    RsaKey key_;
    PrivateRoot root_;
};

/// Number i goes under public exponent i, in rotation. The InputError says why a number cannot be a message.
std::vector<Integer> encryptNumbers(const RsaKey& key, const std::vector<Integer>& numbers,
                                    const Progress& progress = {});

} // namespace expound
