#include "engine/labs/rsa/key_detection.h"

#include "engine/labs/rsa/key_text.h"
#include "engine/labs/rsa/libcrypto.h"
#include "engine/labs/rsa/pem_key.h"
#include "engine/labs/rsa/ssh_key.h"
#include "engine/labs/system/files.h"

#include <nlohmann/json.hpp>
#include <openssl/pkcs12.h>
#include <openssl/x509.h>

namespace expound {

namespace {

bool isPrivateDer(const Bytes& der)
{
    // A PKCS#8 key with a passphrase has the shape of an X509_SIG.
    return parsesAsDer<d2i_AutoPrivateKey, EVP_PKEY_free>(der) ||
           parsesAsDer<d2i_X509_SIG, X509_SIG_free>(der) || parsesAsDer<d2i_PKCS12, PKCS12_free>(der);
}

/// By its words, so that a key with a slip in its syntax is kept too.
bool isPrivateKeyText(const Bytes& file)
{
    const auto has = [&file](std::string_view words) { return file.find(words) != Bytes::npos; };
    if (has("\"expound_key\"") && has("\"d\"")) {
        const auto json = nlohmann::json::parse(file, nullptr, false);
        return !json.contains("d") || json["d"] != "0";
    }
    const bool isArmoured = has("PRIVATE KEY-----") || (has("BEGIN ") && has(" PRIVATE KEY"));
    const bool isWebKey = has("\"kty\"") && (has("\"d\"") || has("\"k\""));
    const bool isXml = (has("Modulus>") && (has("<D>") || has(":D>"))) || (has("<DSAKeyValue") && has("<X>"));
    return isArmoured || isWebKey || isXml || has("PuTTY-User-Key-File") || has(openSshPrivateStart);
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
        const std::string_view text = withoutLeadingBlank(file);
        return isPrivateKeyText(file) || isPrivateDer(file) ||
               (startsAsBase64OfDer(text) && isPrivateDer(Armour{.body = text}.bytes()));
    } catch (const InputError&) {
        return false;
    }
}

} // namespace expound
