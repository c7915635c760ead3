#pragma once

#include "engine/labs/rsa/key.h"
#include "engine/labs/system/files.h"

#include <array>

namespace expound {

enum class Padding { None, Pkcs1, Oaep, Pss };

inline constexpr std::array<std::string_view, 4> paddingNames{"none", "pkcs1", "oaep", "pss"};
inline constexpr std::array<std::string_view, 4> hashNames{"sha1", "sha256", "sha384", "sha512"};

struct PaddingScheme {
    Padding padding = Padding::None;
    /// One of hashNames.
    std::string_view hash = "sha256";

    bool operator==(const PaddingScheme&) const = default;
};

// With no padding these run on our engine, in textbook blocks; with one, they give the bytes that openssl
// does. Each throws InputError and Cancelled.
Bytes encrypt(const RsaKey& key, const Bytes& message, const PaddingScheme& scheme,
              const Progress& progress = {});
Bytes decrypt(const RsaKey& key, const Bytes& ciphertext, const PaddingScheme& scheme,
              const Progress& progress = {});
Bytes sign(const RsaKey& key, const Bytes& message, const PaddingScheme& scheme,
           const Progress& progress = {});
bool verify(const RsaKey& key, const Bytes& message, const Bytes& signature, const PaddingScheme& scheme,
            const Progress& progress = {});

} // namespace expound
