#include "engine/labs/rsa/schemes.h"

#include "engine/labs/rsa/big_endian.h"
#include "engine/labs/rsa/blocks.h"
#include "engine/labs/rsa/decryptor.h"
#include "engine/labs/rsa/libcrypto.h"
#include "engine/power/core/limits.h"

#include <openssl/params.h>
#include <openssl/rsa.h>

#include <algorithm>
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

const EVP_MD* hashNamed(std::string_view name)
{
    const EVP_MD* hash = EVP_get_digestbyname(std::string(name).c_str());
    if (hash == nullptr) {
        throw InputError(phrase("OpenSSL has no hash %1; use a key with another hash.", inQuotes(name)));
    }
    return hash;
}

const EVP_MD* hashOf(const PaddingScheme& scheme)
{
    return hashNamed(scheme.hash);
}

/// The result refers to the key's strings.
PaddingScheme schemeForSigning(const RsaKey& key, const PaddingScheme& asked)
{
    return key.pss && asked.padding == Padding::Pss
               ? PaddingScheme{Padding::Pss, key.pss->hash, key.pss->maskHash}
               : asked;
}

/// libcrypto's private operation takes few primes, but does as well with d alone. And it would refuse an
/// RSA-PSS key any other padding.
RsaKey keyForPadding(RsaKey key)
{
    constexpr std::size_t mostPrimesInUse = 5;
    if (key.primes.size() < 2 || key.primes.size() > mostPrimesInUse) {
        key.primes.clear();
    }
    key.pss.reset();
    return key;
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
    auto context = owned<EVP_PKEY_CTX_free>(
        EVP_PKEY_CTX_new_from_pkey(nullptr, toLibcrypto(keyForPadding(key)).get(), nullptr));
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
    if (scheme.padding != Padding::Pkcs1 && !scheme.maskHash.empty()) {
        check(EVP_PKEY_CTX_set_rsa_mgf1_md(context.get(), hashNamed(scheme.maskHash)));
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

Integer rawMessage(const Bytes& message, const RsaKey& key)
{
    Integer number = fromBigEndian(message);
    if (number >= key.n) {
        throw InputError(phrase("Read as one number, the message is not below n = %1; use a shorter message, "
                                "a longer key, or the padding none, which cuts it into blocks.",
                                key.n));
    }
    return number;
}

Integer rawCiphertext(const Bytes& ciphertext, const RsaKey& key)
{
    if (ciphertext.empty()) {
        throw InputError(phrase("The ciphertext is empty."));
    }
    Integer number = fromBigEndian(ciphertext);
    if (number >= key.n) {
        throw InputError(phrase("Read as one number, the ciphertext is not below n = %1; it is for another "
                                "key, or holds digits as text in place of the bytes.",
                                key.n));
    }
    return number;
}

/// Nothing if the padding is wrong.
std::optional<Bytes> unpadded(const RsaKey& key, const Bytes& ciphertext, const PaddingScheme& scheme)
{
    const auto context = contextFor(key, scheme, Purpose::Secrecy, EVP_PKEY_decrypt_init);
    failOnWrongPadding(context.get());
    std::optional<Bytes> message = outputOf(EVP_PKEY_decrypt, context.get(), key, ciphertext);
    takeLibcryptoError();
    return message;
}

/// Throws an InputError that names the hashes with which OAEP does decrypt, if there are any.
void blameOaepHashes(const RsaKey& key, const Bytes& ciphertext, const Progress& progress)
{
    for (const std::string_view hash : hashNames) {
        for (const std::string_view maskHash : hashNames) {
            progress.report(0);
            if (unpadded(key, ciphertext, {Padding::Oaep, hash, maskHash})) {
                throw InputError(
                    phrase("The key is right, but this was encrypted with the hash %1 and the mask hash %2; "
                           "choose those.",
                           hash, maskHash));
            }
        }
    }
}

/// The key's own; or else as long as the hash, if the key has room for that.
int saltBytesFor(const RsaKey& key, const PaddingScheme& scheme)
{
    const int hashBytes = EVP_MD_get_size(hashOf(scheme));
    const int room = std::max(0, (bitLength(key.n) + 6) / 8 - hashBytes - 2);
    if (key.pss && (key.pss->saltBytes < 0 || key.pss->saltBytes > room)) {
        throw InputError(
            phrase("The key prescribes the salt length %1, but has room for 0 to %2; use another key.",
                   key.pss->saltBytes, room));
    }
    return key.pss ? key.pss->saltBytes : std::min(room, hashBytes);
}

bool verifyPadded(const RsaKey& key, const Bytes& message, const Bytes& signature,
                  const PaddingScheme& scheme)
{
    const auto context = contextFor(key, scheme, Purpose::Signature, EVP_PKEY_verify_init);
    const Bytes digest = digestOf(message, scheme);
    const auto passes = [&] {
        const bool isValid = signature.size() == bytesOf(key) &&
                             EVP_PKEY_verify(context.get(), dataOf(signature), signature.size(),
                                             dataOf(digest), digest.size()) == 1;
        takeLibcryptoError();
        return isValid;
    };
    if (!key.pss || scheme.padding != Padding::Pss) {
        return passes();
    }
    // The key's salt length is a minimum, and libcrypto can ask only for one length, or for any.
    const int least = saltBytesFor(key, scheme);
    bool isValid = passes();
    for (int shorter = 0; isValid && shorter < least; ++shorter) {
        check(EVP_PKEY_CTX_set_rsa_pss_saltlen(context.get(), shorter));
        isValid = !passes();
    }
    return isValid;
}

} // namespace

Text noteOnScheme(const RsaKey& key, const PaddingScheme& scheme)
{
    if (!key.pss) {
        return {};
    }
    if (scheme.padding != Padding::Pss) {
        return phrase(
            "This is an RSA-PSS key, which other programs use only for signatures with the padding pss.");
    }
    if (scheme.hash == key.pss->hash && (scheme.maskHash.empty() || scheme.maskHash == key.pss->maskHash)) {
        return {};
    }
    return phrase("The key prescribes the hash %1 and the mask hash %2, so those are used.",
                  inQuotes(key.pss->hash), inQuotes(key.pss->maskHash));
}

Bytes encrypt(const RsaKey& key, const Bytes& message, const PaddingScheme& scheme, const Progress& progress)
{
    if (scheme.padding == Padding::None) {
        return written(encryptNumbers(key, blocksWithinLimit(message, key), progress), key);
    }
    if (scheme.padding == Padding::Raw) {
        return toBigEndian(encryptNumbers(key, {rawMessage(message, key)}, progress).front(), bytesOf(key));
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
    if (scheme.padding == Padding::Raw) {
        return toBigEndian(decryptor.decrypt({rawCiphertext(ciphertext, key)}, nullptr, progress).front());
    }
    if (scheme.padding == Padding::None) {
        return messageOfBlocks(decryptor.decrypt(blocksOfCiphertext(ciphertext, key.n), nullptr, progress),
                               key.n);
    }
    const std::optional<Bytes> message = unpadded(key, ciphertext, scheme);
    const std::vector<Integer> blocks = blocksOfCiphertext(ciphertext, key.n);
    if (message) {
        return *message;
    }
    // An OAEP block starts with a zero byte, so most wrong keys are spared the search.
    if (scheme.padding == Padding::Oaep && blocks.size() == 1 &&
        toBigEndian(decryptor.decrypt(blocks).front()).size() < bytesOf(key)) {
        blameOaepHashes(key, ciphertext, progress);
    }
    refuseAsWrongKey();
}

Bytes sign(const RsaKey& key, const Bytes& message, const PaddingScheme& scheme, const Progress& progress)
{
    const Decryptor decryptor(key);
    if (scheme.padding == Padding::None) {
        return written(decryptor.decrypt(blocksWithinLimit(message, key), nullptr, progress), key);
    }
    if (scheme.padding == Padding::Raw) {
        return toBigEndian(decryptor.decrypt({rawMessage(message, key)}, nullptr, progress).front(),
                           bytesOf(key));
    }
    const PaddingScheme used = schemeForSigning(key, scheme);
    const auto context = contextFor(key, used, Purpose::Signature, EVP_PKEY_sign_init);
    if (used.padding == Padding::Pss) {
        check(EVP_PKEY_CTX_set_rsa_pss_saltlen(context.get(), saltBytesFor(key, used)));
    }
    const std::optional<Bytes> signature =
        outputOf(EVP_PKEY_sign, context.get(), key, digestOf(message, used));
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
    if (scheme.padding == Padding::Raw) {
        const Integer claimed = fromBigEndian(signature);
        return !signature.empty() && claimed < key.n &&
               encryptNumbers(key, {claimed}, progress).front() == fromBigEndian(message);
    }
    return verifyPadded(key, message, signature, schemeForSigning(key, scheme));
}

} // namespace expound
