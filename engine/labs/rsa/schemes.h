#pragma once

#include "engine/labs/rsa/key.h"
#include "engine/labs/system/files.h"

#include <array>

namespace expound {

enum class Padding { None, Pkcs1, Oaep, Pss, Raw };

/// Whether libcrypto pads the message. The others run on our engine, with any variant and any n.
constexpr bool isPadded(Padding padding)
{
    return padding != Padding::None && padding != Padding::Raw;
}

inline constexpr std::array<std::string_view, 5> paddingNames{"none", "pkcs1", "oaep", "pss", "raw"};
inline constexpr std::array<std::string_view, 4> hashNames{"sha1", "sha256", "sha384", "sha512"};

struct PaddingScheme {
    Padding padding = Padding::None;
    /// One of hashNames.
    std::string_view hash = "sha256";
    /// The same, for the mask of OAEP and PSS. If it is empty, `hash` serves.
    std::string_view maskHash;

    bool operator==(const PaddingScheme&) const = default;
};

/// Empty, unless the key has RSA-PSS parameters and the scheme differs from them.
Text noteOnScheme(const RsaKey& key, const PaddingScheme& scheme);

// None cuts the bytes into textbook blocks, and Raw takes them as one big-endian number. With a padding these
// give the bytes that openssl does, and PSS follows the key's own parameters. Each throws InputError and
// Cancelled.
Bytes encrypt(const RsaKey& key, const Bytes& message, const PaddingScheme& scheme,
              const Progress& progress = {});
Bytes decrypt(const RsaKey& key, const Bytes& ciphertext, const PaddingScheme& scheme,
              const Progress& progress = {});
Bytes sign(const RsaKey& key, const Bytes& message, const PaddingScheme& scheme,
           const Progress& progress = {});
bool verify(const RsaKey& key, const Bytes& message, const Bytes& signature, const PaddingScheme& scheme,
            const Progress& progress = {});

} // namespace expound
