#pragma once

#include "engine/labs/rsa/key.h"

#include <string_view>

namespace expound {

/// Also if its XML is not well formed.
bool looksLikeXmlKey(std::string_view text);

/// The RSAKeyValue of .NET and of XML signatures, or .NET's RSAParameters. Throws InputError.
RsaKey keyOfXml(std::string_view text);

} // namespace expound
