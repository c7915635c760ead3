#pragma once

#include "engine/labs/rsa/key.h"
#include "engine/power/core/owned.h"

#include <openssl/evp.h>

#include <memory>

namespace expound {

std::shared_ptr<BIGNUM> toBignum(const Integer& x);
Integer fromBignum(const BIGNUM* number);

/// Throws an InputError for a variant with no PKCS#1 form.
std::shared_ptr<EVP_PKEY> toLibcrypto(const RsaKey& key);

/// From OpenSSL's generator.
Integer unpredictableBits(int bits);

/// The reason for libcrypto's last failure on this thread, which it then forgets.
std::string takeLibcryptoError();

} // namespace expound
