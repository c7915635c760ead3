#pragma once

#include "engine/labs/rsa/key.h"
#include "engine/labs/system/files.h"

#include <optional>
#include <string_view>

// The formats that libcrypto reads: PKCS#1, PKCS#8, public keys and certificates.
namespace expound {

/// Throws an InputError for a key that has a passphrase, or is not RSA.
std::optional<RsaKey> findPemOrDerKey(const Bytes& file);

/// Throws an InputError that says why it is no key.
RsaKey keyOfDer(const Bytes& der);

bool startsAsDer(std::string_view bytes);
bool startsAsBase64OfDer(std::string_view text);

[[noreturn]] void refusePemPassphrase();

} // namespace expound
