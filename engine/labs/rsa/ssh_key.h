#pragma once

#include "engine/labs/rsa/key_file.h"

#include <optional>
#include <string_view>

// What ssh-keygen writes. Both throw InputError, also for a key that is not RSA.
namespace expound {

/// The first digits within a private key's armour.
inline constexpr std::string_view openSshPrivateStart = "b3BlbnNzaC1rZXktdjE";

/// From the bytes within the armour.
RsaKey keyOfOpenSshPrivate(std::string_view bytes);

/// The first RSA key in a .pub file, a certificate, an RFC 4716 export, authorized_keys or known_hosts.
std::optional<OpenedKey> findSshPublicKey(std::string_view text);

} // namespace expound
