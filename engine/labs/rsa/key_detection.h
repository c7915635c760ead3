#pragma once

#include <filesystem>

namespace expound {

/// Whether replacing this file would destroy a private key: of any algorithm, with a passphrase or without,
/// in PEM, DER, PKCS#12 or Expound's JSON.
bool holdsPrivateKey(const std::filesystem::path& path);

} // namespace expound
