#pragma once

#include "engine/labs/rsa/key_file.h"

#include <string_view>

namespace expound {

/// Also if its JSON is not valid.
bool looksLikeJsonKey(std::string_view text);

/// Expound's own format, a JSON Web Key, or the first RSA key of a set of those. Throws InputError.
OpenedKey keyOfJson(std::string_view text);

/// In Expound's own format.
Bytes encodeJson(const RsaKey& key);

} // namespace expound
