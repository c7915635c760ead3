#include "engine/labs/rsa/key_file.h"

#include "engine/labs/rsa/json_key.h"
#include "engine/labs/rsa/key_text.h"
#include "engine/labs/rsa/libcrypto.h"
#include "engine/labs/rsa/pem_key.h"
#include "engine/labs/rsa/ssh_key.h"
#include "engine/labs/rsa/xml_key.h"

#include <openssl/encoder.h>

namespace expound {

namespace {

/// Files that show by their first bytes why they cannot be read.
void refuseForeignFile(std::string_view text)
{
    if (text.empty()) {
        throw InputError(phrase("The key file is empty."));
    }
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        throw InputError(phrase("The key file is UTF-16; save it as UTF-8."));
    }
    if (text.starts_with("{\\rtf") || text.starts_with("PK\3\4") || text.starts_with("%PDF")) {
        throw InputError(phrase("The file is a document or an archive; save the key alone, as plain text."));
    }
    if (text.starts_with("PuTTY-User-Key-File")) {
        throw InputError(phrase("The key is in PuTTY's own format; convert it with %1.",
                                formula("puttygen KEY -O private-openssh -o NEW")));
    }
    if (text.starts_with("\xFE\xED\xFE\xED")) {
        throw InputError(phrase("The file is a Java key store; take the public key out of it with %1.",
                                formula("keytool -exportcert -keystore FILE -alias NAME -file NEW")));
    }
}

RsaKey keyOfArmour(const Armour& armour)
{
    if (armour.label == "OPENSSH PRIVATE KEY") {
        return keyOfOpenSshPrivate(armour.bytes());
    }
    if (armour.label == "SSH2 ENCRYPTED PRIVATE KEY") {
        throw InputError(phrase("The key is in the format of ssh.com; convert it with %1.",
                                formula("ssh-keygen -i -f KEY")));
    }
    if (armour.label.starts_with("PGP ")) {
        throw InputError(
            phrase("The file is OpenPGP's, which Expound does not read; for the public key, use %1.",
                   formula("gpg --export-ssh-key NAME!")));
    }
    if (!armour.label.ends_with(" KEY") && !armour.label.ends_with("CERTIFICATE")) {
        throw InputError(
            phrase("The file holds %1, which is neither a key nor a certificate; open the key's own file.",
                   inQuotes(armour.label)));
    }
    if (armour.body.find("Proc-Type:") != std::string_view::npos) {
        refusePemPassphrase();
    }
    return keyOfDer(armour.bytes());
}

OpenedKey keyOfAnyFormat(const Bytes& file)
{
    if (const std::optional<RsaKey> key = findPemOrDerKey(file)) {
        return {*key};
    }
    const std::string_view text = withoutLeadingBlank(file);
    refuseForeignFile(text);
    if (startsAsDer(file)) {
        return {keyOfDer(file)};
    }
    // libcrypto takes PEM only while its lines are as it wrote them.
    const std::optional<Armour> armour = findArmour(text);
    if (armour && armour->label != "SSH2 PUBLIC KEY") {
        return {keyOfArmour(*armour)};
    }
    if (text.starts_with(openSshPrivateStart)) {
        return {keyOfOpenSshPrivate(Armour{.body = text.substr(0, text.find("--"))}.bytes())};
    }
    if (const std::optional<OpenedKey> opened = findSshPublicKey(text)) {
        return *opened;
    }
    if (armour) {
        refuseAsCutShort();
    }
    if (looksLikeJsonKey(text)) {
        return keyOfJson(file);
    }
    if (looksLikeXmlKey(text)) {
        return {keyOfXml(file)};
    }
    if (startsAsBase64OfDer(text)) {
        return {keyOfDer(Armour{.body = text.substr(0, text.find("--"))}.bytes())};
    }
    throw InputError(
        phrase("The file holds no key in PEM, DER, OpenSSH's formats, JSON or XML. If it lists the "
               "key's numbers, type those in its place."));
}

} // namespace

OpenedKey openKey(const Bytes& file)
{
    OpenedKey opened = keyOfAnyFormat(file);
    requireConsistent(opened.key);
    return opened;
}

RsaKey decodeKey(const Bytes& file)
{
    return openKey(file).key;
}

Bytes encodePem(const RsaKey& key)
{
    if (key.isPrivate() && (key.primes.size() < 2 || key.primes.size() > mostPrimesInPem)) {
        throw InputError(phrase("A private key in PEM must list its primes, from 2 to OpenSSL's limit of %1; "
                                "save this one as .json.",
                                mostPrimesInPem));
    }
    const std::shared_ptr<EVP_PKEY> converted = toLibcrypto(key);
    const auto encoder = owned<OSSL_ENCODER_CTX_free>(OSSL_ENCODER_CTX_new_for_pkey(
        converted.get(), key.isPrivate() ? EVP_PKEY_KEYPAIR : EVP_PKEY_PUBLIC_KEY, "PEM",
        key.isPrivate() ? "PrivateKeyInfo" : "SubjectPublicKeyInfo", nullptr));
    const auto output = owned<BIO_free>(BIO_new(BIO_s_mem()));
    if (OSSL_ENCODER_to_bio(encoder.get(), output.get()) != 1) {
        throw InputError(phrase("OpenSSL cannot write this key: %1.", takeLibcryptoError()));
    }
    char* text = nullptr;
    const long length = BIO_get_mem_data(output.get(), &text);
    return {text, text + length};
}

void saveKey(const RsaKey& key, const std::filesystem::path& path, IfExists ifExists)
{
    writeFile(path, path.extension() == ".json" ? encodeJson(key) : encodePem(key),
              key.isPrivate() ? Readers::OwnerOnly : Readers::Anyone, ifExists);
}

} // namespace expound
