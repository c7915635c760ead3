#include "engine/labs/rsa/key_detection.h"

#include "engine/labs/rsa/libcrypto.h"
#include "engine/labs/system/files.h"

#include <nlohmann/json.hpp>
#include <openssl/err.h>
#include <openssl/pkcs12.h>
#include <openssl/x509.h>

namespace expound {

namespace {

template <auto parse, auto release>
bool parsesAs(const Bytes& der)
{
    const auto* start = reinterpret_cast<const unsigned char*>(der.data());
    const bool parses = owned<release>(parse(nullptr, &start, static_cast<long>(der.size()))) != nullptr;
    ERR_clear_error();
    return parses;
}

bool isPrivateJson(const Bytes& file)
{
    const auto json = nlohmann::json::parse(file, nullptr, false);
    return json.contains("expound_key") && json.contains("d") && json["d"] != "0";
}

} // namespace

bool holdsPrivateKey(const std::filesystem::path& path)
{
    // Reading a pipe would wait for ever.
    if (std::error_code missing; !std::filesystem::is_regular_file(path, missing)) {
        return false;
    }
    try {
        const Bytes file = readFile(path);
        // A PKCS#8 key with a passphrase has the shape of an X509_SIG.
        return file.find("PRIVATE KEY-----") != Bytes::npos || isPrivateJson(file) ||
               parsesAs<d2i_AutoPrivateKey, EVP_PKEY_free>(file) ||
               parsesAs<d2i_X509_SIG, X509_SIG_free>(file) || parsesAs<d2i_PKCS12, PKCS12_free>(file);
    } catch (const InputError&) {
        return false;
    }
}

} // namespace expound
