#pragma once

#include <filesystem>

namespace expound {

/// Whether replacing this file would destroy a private key: of any algorithm, with a passphrase or without,
/// in any format that Expound opens or names.
bool holdsPrivateKey(const std::filesystem::path& path);

} // namespace expound
