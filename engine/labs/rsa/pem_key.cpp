#include "engine/labs/rsa/pem_key.h"

#include "engine/labs/rsa/key_text.h"
#include "engine/labs/rsa/libcrypto.h"

#include <fmt/format.h>
#include <openssl/decoder.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/pkcs12.h>

#include <array>
#include <functional>
#include <numeric>

namespace expound {

namespace {

/// Holds null if the file has no key.
std::shared_ptr<EVP_PKEY> decodeWithLibcrypto(const Bytes& file)
{
    const auto input = [&file] {
        return owned<BIO_free>(BIO_new_mem_buf(file.data(), static_cast<int>(file.size())));
    };
    bool wantsPassphrase = false;
    const auto noPassphrase = [](char*, int, int, void* asked) {
        *static_cast<bool*>(asked) = true;
        return -1;
    };
    EVP_PKEY* key = nullptr;
    // RSA is asked for first, since a bare public key in DER would also pass for Diffie–Hellman parameters.
    for (const char* type : {"RSA", static_cast<const char*>(nullptr)}) {
        const auto decoder = owned<OSSL_DECODER_CTX_free>(
            OSSL_DECODER_CTX_new_for_pkey(&key, nullptr, nullptr, type, 0, nullptr, nullptr));
        OSSL_DECODER_CTX_set_pem_password_cb(decoder.get(), noPassphrase, &wantsPassphrase);
        if (OSSL_DECODER_from_bio(decoder.get(), input().get()) == 1) {
            break;
        }
    }
    if (key == nullptr && !wantsPassphrase) {
        // The decoder takes no certificates, nor a key that stands after one.
        key = PEM_read_bio_PrivateKey(input().get(), nullptr, noPassphrase, &wantsPassphrase);
        for (const auto& certificate :
             {owned<X509_free>(PEM_read_bio_X509(input().get(), nullptr, noPassphrase, &wantsPassphrase)),
              owned<X509_free>(d2i_X509_bio(input().get(), nullptr))}) {
            key = key == nullptr && certificate ? X509_get_pubkey(certificate.get()) : key;
        }
    }
    ERR_clear_error();
    if (key == nullptr && wantsPassphrase) {
        refusePemPassphrase();
    }
    return owned<EVP_PKEY_free>(key);
}

/// PKCS#1's default is SHA-1, which a key leaves unsaid.
std::string hashPrescribedBy(const EVP_PKEY& decoded, const char* parameter)
{
    std::array<char, 64> name{};
    if (EVP_PKEY_get_utf8_string_param(&decoded, parameter, name.data(), name.size(), nullptr) != 1) {
        return "sha1";
    }
    const auto hash = owned<EVP_MD_free>(EVP_MD_fetch(nullptr, name.data(), nullptr));
    return hash ? OBJ_nid2ln(EVP_MD_get_type(hash.get())) : name.data();
}

/// A key that prescribes anything gives a salt length.
std::optional<PssParameters> pssParametersOf(const EVP_PKEY& decoded)
{
    int saltBytes = 0;
    if (EVP_PKEY_get_int_param(&decoded, "saltlen", &saltBytes) != 1) {
        return std::nullopt;
    }
    return PssParameters{hashPrescribedBy(decoded, "digest"), hashPrescribedBy(decoded, "mgf1-digest"),
                         saltBytes};
}

RsaKey keyOfLibcrypto(const EVP_PKEY& decoded)
{
    const bool isPss = EVP_PKEY_is_a(&decoded, "RSA-PSS") == 1;
    if (!isPss && EVP_PKEY_is_a(&decoded, "RSA") != 1) {
        const char* type = EVP_PKEY_get0_type_name(&decoded);
        refuseAsNotRsa(type != nullptr ? type : "?");
    }
    const auto parameter = [&decoded](const std::string& name) {
        BIGNUM* number = nullptr;
        return EVP_PKEY_get_bn_param(&decoded, name.c_str(), &number) == 1
                   ? fromBignum(owned<BN_clear_free>(number).get())
                   : 0;
    };
    RsaKey key{parameter("n"), parameter("e"), parameter("d")};
    for (Integer p; (p = parameter(fmt::format("rsa-factor{}", key.primes.size() + 1))) != 0;) {
        key.primes.push_back(p);
    }
    if (key.primes.size() == mostPrimesInPem &&
        std::accumulate(key.primes.begin(), key.primes.end(), Integer(1), std::multiplies<Integer>()) <
            key.n) {
        throw InputError(
            phrase("The key has more primes than OpenSSL's limit of %1; type its n, e and d in place "
                   "of the file.",
                   mostPrimesInPem));
    }
    key.variant = variantByShape(key);
    key.pss = isPss ? pssParametersOf(decoded) : std::nullopt;
    ERR_clear_error();
    return key;
}

} // namespace

std::optional<RsaKey> findPemOrDerKey(const Bytes& file)
{
    const std::shared_ptr<EVP_PKEY> decoded = decodeWithLibcrypto(file);
    return decoded ? std::optional(keyOfLibcrypto(*decoded)) : std::nullopt;
}

RsaKey keyOfDer(const Bytes& der)
{
    if (const std::optional<RsaKey> key = findPemOrDerKey(der)) {
        return *key;
    }
    if (parsesAsDer<d2i_PKCS12, PKCS12_free>(der)) {
        throw InputError(phrase("The file is a PKCS#12 bundle; take the key out of it with %1.",
                                formula("openssl pkcs12 -in FILE -nodes -out NEW")));
    }
    if (parsesAsDer<d2i_X509_REQ, X509_REQ_free>(der)) {
        throw InputError(
            phrase("The file holds %1, which is neither a key nor a certificate; open the key's own file.",
                   inQuotes("CERTIFICATE REQUEST")));
    }
    const auto* content = reinterpret_cast<const unsigned char*>(der.data());
    long length = 0;
    int tag = 0;
    int tagClass = 0;
    constexpr int tooLong = 0x80;
    const int header = ASN1_get_object(&content, &length, &tag, &tagClass, static_cast<long>(der.size()));
    ERR_clear_error();
    if (der.size() < 6 || (startsAsDer(der) && (header & tooLong) != 0)) {
        refuseAsCutShort();
    }
    throw InputError(
        phrase("The file's bytes make no key or certificate: it is damaged, or holds something else."));
}

bool startsAsDer(std::string_view bytes)
{
    // A SEQUENCE that is long, or else starts with an INTEGER or with an algorithm's name.
    return bytes.size() > 4 && bytes[0] == V_ASN1_CONSTRUCTED + V_ASN1_SEQUENCE &&
           ((bytes[1] & 0xFC) == 0x80 || bytes[2] == V_ASN1_INTEGER || bytes[4] == V_ASN1_OBJECT);
}

bool startsAsBase64OfDer(std::string_view text)
{
    const std::string_view start = text.substr(0, 16);
    return start.size() == 16 && start.find_first_not_of(base64Digits) == std::string_view::npos &&
           startsAsDer(fromBase64(start).value());
}

void refusePemPassphrase()
{
    throw InputError(phrase("The key has a passphrase; remove that with openssl pkey -in KEY -out PLAIN."));
}

} // namespace expound
