#pragma once

#include "engine/labs/rsa/key.h"
#include "engine/power/core/owned.h"

#include <openssl/evp.h>

#include <memory>

namespace expound {

/// libcrypto has names for no more, and passes over the rest.
inline constexpr std::size_t mostPrimesInPem = 10;

std::shared_ptr<BIGNUM> toBignum(const Integer& x);
Integer fromBignum(const BIGNUM* number);

/// Throws an InputError for a variant with no PKCS#1 form.
std::shared_ptr<EVP_PKEY> toLibcrypto(const RsaKey& key);

/// From OpenSSL's generator.
Integer unpredictableBits(int bits);

/// The reason for libcrypto's last failure on this thread, which it then forgets.
std::string takeLibcryptoError();

/// Whether one of libcrypto's d2i functions takes these bytes.
template <auto parse, auto release>
bool parsesAsDer(std::string_view der)
{
    const auto* start = reinterpret_cast<const unsigned char*>(der.data());
    const bool parses = owned<release>(parse(nullptr, &start, static_cast<long>(der.size()))) != nullptr;
    takeLibcryptoError();
    return parses;
}

} // namespace expound
