#include "engine/labs/rsa/schemes.h"

#include "engine/labs/rsa/blocks.h"
#include "engine/labs/rsa/decryptor.h"
#include "engine/labs/rsa/libcrypto.h"
#include "engine/power/core/limits.h"

#include <openssl/params.h>
#include <openssl/rsa.h>

#include <array>

namespace expound {

namespace {

enum class Purpose { Secrecy, Signature };

const unsigned char* dataOf(const Bytes& bytes)
{
    return reinterpret_cast<const unsigned char*>(bytes.data());
}
std::size_t bytesOf(const RsaKey& key)
{
    return (bitLength(key.n) + 7) / 8;
}
const EVP_MD* hashOf(const PaddingScheme& scheme)
{
    return EVP_get_digestbyname(std::string(scheme.hash).c_str());
}

void check(int status)
{
    if (status <= 0) {
        throw InputError(phrase("OpenSSL refuses this key with this padding and hash: %1. A longer key, a "
                                "shorter hash or a shorter e may do.",
                                takeLibcryptoError()));
    }
}

std::shared_ptr<EVP_PKEY_CTX> contextFor(const RsaKey& key, const PaddingScheme& scheme, Purpose purpose,
                                         int (*begin)(EVP_PKEY_CTX*))
{
    if (scheme.padding == (purpose == Purpose::Secrecy ? Padding::Pss : Padding::Oaep)) {
        throw InputError(
            phrase("oaep is for encryption and pss for signatures; choose the other, or pkcs1."));
    }
    auto context =
        owned<EVP_PKEY_CTX_free>(EVP_PKEY_CTX_new_from_pkey(nullptr, toLibcrypto(key).get(), nullptr));
    check(begin(context.get()));
    check(EVP_PKEY_CTX_set_rsa_padding(context.get(), scheme.padding == Padding::Pkcs1 ? RSA_PKCS1_PADDING
                                                      : scheme.padding == Padding::Oaep
                                                          ? RSA_PKCS1_OAEP_PADDING
                                                          : RSA_PKCS1_PSS_PADDING));
    if (scheme.padding == Padding::Oaep) {
        check(EVP_PKEY_CTX_set_rsa_oaep_md(context.get(), hashOf(scheme)));
    } else if (purpose == Purpose::Signature) {
        check(EVP_PKEY_CTX_set_signature_md(context.get(), hashOf(scheme)));
    }
    return context;
}

/// From 3.2 on, OpenSSL answers a wrong PKCS#1 v1.5 padding with a made-up message, unless it is told to
/// fail. Earlier versions always fail, and pass over a parameter that they do not know.
void failOnWrongPadding(EVP_PKEY_CTX* context)
{
    unsigned off = 0;
    const std::array parameters{OSSL_PARAM_construct_uint("implicit-rejection", &off),
                                OSSL_PARAM_construct_end()};
    check(EVP_PKEY_CTX_set_params(context, parameters.data()));
}

template <class Operation>
std::optional<Bytes> outputOf(const Operation& operation, EVP_PKEY_CTX* context, const RsaKey& key,
                              const Bytes& input)
{
    Bytes output(bytesOf(key), '\0');
    std::size_t length = output.size();
    const int status = operation(context, reinterpret_cast<unsigned char*>(output.data()), &length,
                                 dataOf(input), input.size());
    return status > 0 ? std::optional(output.substr(0, length)) : std::nullopt;
}

Bytes digestOf(const Bytes& message, const PaddingScheme& scheme)
{
    Bytes digest(EVP_MD_get_size(hashOf(scheme)), '\0');
    check(EVP_Digest(message.data(), message.size(), reinterpret_cast<unsigned char*>(digest.data()), nullptr,
                     hashOf(scheme), nullptr));
    return digest;
}

/// What is written must be readable again.
std::vector<Integer> blocksWithinLimit(const Bytes& message, const RsaKey& key)
{
    const Packing packing = Packing::textbook(key.n);
    if ((message.size() / packing.plainBytes + 1) * packing.raisedBytes > limits::fileBytes) {
        throw InputError(
            phrase("The result would pass the limit of %1 MiB for a file; use a shorter message.",
                   limits::fileBytes >> 20));
    }
    return blocksOfMessage(message, key.n);
}

Bytes written(const std::vector<Integer>& blocks, const RsaKey& key)
{
    return Packing::textbook(key.n).join(blocks, bytesOf(key));
}

} // namespace

Bytes encrypt(const RsaKey& key, const Bytes& message, const PaddingScheme& scheme, const Progress& progress)
{
    if (scheme.padding == Padding::None) {
        return written(encryptNumbers(key, blocksWithinLimit(message, key), progress), key);
    }
    const auto context = contextFor(key, scheme, Purpose::Secrecy, EVP_PKEY_encrypt_init);
    const int room =
        static_cast<int>(bytesOf(key)) -
        (scheme.padding == Padding::Oaep ? 2 * EVP_MD_get_size(hashOf(scheme)) + 2 : RSA_PKCS1_PADDING_SIZE);
    if (std::ssize(message) > room) {
        throw InputError(phrase("With this key and padding a message is limited to %1 bytes, and this has "
                                "%2; use a longer key, or the padding none.",
                                std::max(0, room), message.size()));
    }
    const std::optional<Bytes> ciphertext = outputOf(EVP_PKEY_encrypt, context.get(), key, message);
    check(ciphertext ? 1 : 0);
    return *ciphertext;
}

Bytes decrypt(const RsaKey& key, const Bytes& ciphertext, const PaddingScheme& scheme,
              const Progress& progress)
{
    const Decryptor decryptor(key);
    const auto context = scheme.padding == Padding::None
                             ? nullptr
                             : contextFor(key, scheme, Purpose::Secrecy, EVP_PKEY_decrypt_init);
    const std::vector<Integer> blocks = blocksOfCiphertext(ciphertext, key.n);
    if (!context) {
        return messageOfBlocks(decryptor.decrypt(blocks, nullptr, progress), key.n);
    }
    failOnWrongPadding(context.get());
    const std::optional<Bytes> message = outputOf(EVP_PKEY_decrypt, context.get(), key, ciphertext);
    if (!message) {
        takeLibcryptoError();
        refuseAsWrongKey();
    }
    return *message;
}

Bytes sign(const RsaKey& key, const Bytes& message, const PaddingScheme& scheme, const Progress& progress)
{
    const Decryptor decryptor(key);
    if (scheme.padding == Padding::None) {
        return written(decryptor.decrypt(blocksWithinLimit(message, key), nullptr, progress), key);
    }
    const auto context = contextFor(key, scheme, Purpose::Signature, EVP_PKEY_sign_init);
    if (scheme.padding == Padding::Pss) {
        // As long as the hash, if the key has room for that.
        const int hashBytes = EVP_MD_get_size(hashOf(scheme));
        check(EVP_PKEY_CTX_set_rsa_pss_saltlen(
            context.get(), std::clamp((bitLength(key.n) + 6) / 8 - hashBytes - 2, 0, hashBytes)));
    }
    const std::optional<Bytes> signature =
        outputOf(EVP_PKEY_sign, context.get(), key, digestOf(message, scheme));
    check(signature ? 1 : 0);
    return *signature;
}

bool verify(const RsaKey& key, const Bytes& message, const Bytes& signature, const PaddingScheme& scheme,
            const Progress& progress)
{
    if (scheme.padding == Padding::None) {
        const std::vector<Integer> blocks = blocksOfMessage(message, key.n);
        const std::vector<Integer> claimed = Packing::textbook(key.n).cut(signature, bytesOf(key));
        return signature.size() == blocks.size() * bytesOf(key) && std::ranges::max(claimed) < key.n &&
               encryptNumbers(key, claimed, progress) == blocks;
    }
    const auto context = contextFor(key, scheme, Purpose::Signature, EVP_PKEY_verify_init);
    const Bytes digest = digestOf(message, scheme);
    const bool isValid = signature.size() == bytesOf(key) &&
                         EVP_PKEY_verify(context.get(), dataOf(signature), signature.size(), dataOf(digest),
                                         digest.size()) == 1;
    takeLibcryptoError();
    return isValid;
}

} // namespace expound
