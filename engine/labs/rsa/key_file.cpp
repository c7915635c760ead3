#include "engine/labs/rsa/key_file.h"

#include "engine/labs/rsa/libcrypto.h"
#include "engine/power/core/named.h"
#include "engine/power/core/number_parser.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <openssl/decoder.h>
#include <openssl/encoder.h>
#include <openssl/err.h>
#include <openssl/pem.h>

namespace expound {

namespace {

// ordered_json cannot read strange files: it copies nested values recursively, and finds names one by one.
using Json = nlohmann::json;
constexpr int jsonVersion = 1;
constexpr std::size_t mostPrimes = 16;

RsaKey keyOfJson(const Json& json)
{
    try {
        if (json.at("expound_key").get<double>() > jsonVersion) {
            throw InputError(phrase("The key is in a newer format; open it with a newer Expound."));
        }
        if (json.at("primes").size() > mostPrimes) {
            throw InputError(phrase("The key is damaged: its numbers do not belong together."));
        }
        const auto number = [](const Json& value) { return parseNumber(value.get<std::string>()); };
        RsaKey key{number(json.at("n")), number(json.at("e")), number(json.at("d"))};
        std::ranges::transform(json.at("primes"), std::back_inserter(key.primes), number);
        key.variant =
            findNamed(variants(), &VariantInfo::id, json.at("variant").get<std::string>(), phrase("variant"))
                .variant;
        return key;
    } catch (const Json::exception&) {
        throw InputError(
            phrase("The JSON is no key of Expound's, which has expound_key, variant, n, e, d and primes."));
    }
}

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
    if (key == nullptr) {
        throw InputError(
            wantsPassphrase
                ? phrase("The key has a passphrase; remove that with openssl pkey -in KEY -out PLAIN.")
            : file.empty() ? phrase("The key file is empty.")
            : file.starts_with("\xFF\xFE") || file.starts_with("\xFE\xFF")
                ? phrase("The key file is UTF-16; save it as UTF-8.")
                : phrase("The file is no key in PEM, DER or valid JSON; it may be cut short, or have lost "
                         "its line breaks."));
    }
    return owned<EVP_PKEY_free>(key);
}

RsaKey keyOfLibcrypto(const EVP_PKEY& decoded)
{
    if (EVP_PKEY_is_a(&decoded, "RSA") != 1 && EVP_PKEY_is_a(&decoded, "RSA-PSS") != 1) {
        throw InputError(phrase("The key is %1, not RSA.", std::string(EVP_PKEY_get0_type_name(&decoded))));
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
    const bool isShort = !key.primes.empty() && key.primes[0] > 1 &&
                         2 * bitLength(key.e) > bitLength(key.n) &&
                         bitLength(key.d % (key.primes[0] - 1)) + 32 < bitLength(key.primes[0]);
    key.variant = key.primes.size() > 2 ? (isShort ? Variant::RPrime : Variant::MultiPrime)
                  : isShort             ? Variant::Rebalanced
                                        : Variant::Crt;
    return key;
}

} // namespace

RsaKey decodeKey(const Bytes& file)
{
    const Json json = Json::parse(file, nullptr, false);
    RsaKey key = json.is_object() ? keyOfJson(json) : keyOfLibcrypto(*decodeWithLibcrypto(file));
    requireConsistent(key);
    return key;
}

Bytes encodePem(const RsaKey& key)
{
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
    nlohmann::ordered_json json{{"expound_key", jsonVersion}, {"variant", infoOf(key.variant).id},
                                {"n", key.n.str()},           {"e", key.e.str()},
                                {"d", key.d.str()},           {"primes", Json::array()}};
    for (const Integer& p : key.primes) {
        json["primes"].push_back(p.str());
    }
    writeFile(path, path.extension() == ".json" ? json.dump(2) + '\n' : encodePem(key),
              key.isPrivate() ? Readers::OwnerOnly : Readers::Anyone, ifExists);
}

} // namespace expound
