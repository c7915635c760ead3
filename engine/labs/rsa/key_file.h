#pragma once

#include "engine/labs/rsa/key.h"
#include "engine/labs/system/files.h"

namespace expound {

struct OpenedKey {
    RsaKey key;
    /// Empty, unless the file holds other keys too.
    Text note;
};

/// Any of the formats in docs/keys.md, whatever the file's name. Throws an InputError that names the cause.
OpenedKey openKey(const Bytes& file);
RsaKey decodeKey(const Bytes& file);

/// PEM, or for a name that ends in .json Expound's own format, which holds every variant.
/// Only the owner can read a private key's file. Throws InputError.
void saveKey(const RsaKey& key, const std::filesystem::path& path, IfExists ifExists);

/// PKCS#8, or SubjectPublicKeyInfo for a public key.
Bytes encodePem(const RsaKey& key);

} // namespace expound
