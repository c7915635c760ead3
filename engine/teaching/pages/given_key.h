#pragma once

#include "engine/labs/rsa/key.h"

#include <variant>

namespace expound {

struct TypedKey {
    std::string p = "61";
    std::string q = "53";
    std::string e = "17";
    Variant variant = Variant::Crt;

    bool operator==(const TypedKey&) const = default;
};

/// Typed primes, or a whole key from a generator or a file.
using GivenKey = std::variant<TypedKey, RsaKey>;

/// What d is reduced by.
enum class Totient { Phi, Lambda };

Variant variantOf(const GivenKey& key);

/// Throws an InputError that names the classroom mistake, and Cancelled.
RsaKey wholeKeyOf(const GivenKey& key, Totient totient, const Progress& progress = {});
/// Throws InputError.
RsaKey publicHalfOf(const GivenKey& key);
/// The textbook's 61 · 53 is no secret.
bool isSecret(const GivenKey& key);

} // namespace expound
