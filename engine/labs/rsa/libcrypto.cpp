#include "engine/labs/rsa/libcrypto.h"

#include "engine/power/core/input_error.h"

#include <fmt/format.h>
#include <openssl/err.h>
#include <openssl/param_build.h>

#include <deque>

namespace expound {

std::shared_ptr<BIGNUM> toBignum(const Integer& x)
{
    BIGNUM* number = nullptr;
    BN_hex2bn(&number, x.str(0, std::ios::hex).c_str());
    return owned<BN_free>(number);
}

Integer fromBignum(const BIGNUM* number)
{
    // In whole words, which GMP takes without converting them.
    std::vector<mp_limb_t> words(BN_num_bytes(number) / sizeof(mp_limb_t) + 1);
    BN_bn2lebinpad(number, reinterpret_cast<unsigned char*>(words.data()),
                   static_cast<int>(words.size() * sizeof(mp_limb_t)));
    Integer x;
    mpz_import(raw(x), words.size(), -1, sizeof(mp_limb_t), -1, 0, words.data());
    return x;
}

std::shared_ptr<EVP_PKEY> toLibcrypto(const RsaKey& key)
{
    if (!infoOf(key.variant).hasPkcs1Form) {
        throw InputError(phrase("A %1 key has no PKCS#1 form, so it has no PEM file and no standard padding; "
                                "save it as .json, and use the padding none.",
                                infoOf(key.variant).id));
    }
    const auto builder = owned<OSSL_PARAM_BLD_free>(OSSL_PARAM_BLD_new());
    // The builder keeps only pointers.
    std::deque<std::pair<std::string, std::shared_ptr<BIGNUM>>> kept;
    const auto push = [&](const std::string& name, const Integer& value) {
        const auto& [keptName, number] = kept.emplace_back(name, toBignum(value));
        OSSL_PARAM_BLD_push_BN(builder.get(), keptName.c_str(), number.get());
    };
    push("n", key.n);
    push("e", key.e);
    if (key.isPrivate()) {
        push("d", key.d);
    }
    Integer earlier = 1;
    for (std::size_t i = 0; i < key.primes.size(); earlier *= key.primes[i++]) {
        push(fmt::format("rsa-factor{}", i + 1), key.primes[i]);
        push(fmt::format("rsa-exponent{}", i + 1), key.d % (key.primes[i] - 1));
        if (i > 0) {
            push(fmt::format("rsa-coefficient{}", i),
                 i == 1 ? inverse(key.primes[1], key.primes[0]) : inverse(earlier, key.primes[i]));
        }
    }
    if (key.pss) {
        OSSL_PARAM_BLD_push_utf8_string(builder.get(), "digest", key.pss->hash.c_str(), 0);
        OSSL_PARAM_BLD_push_utf8_string(builder.get(), "mgf1-digest", key.pss->maskHash.c_str(), 0);
        OSSL_PARAM_BLD_push_int(builder.get(), "saltlen", key.pss->saltBytes);
    }
    const auto context =
        owned<EVP_PKEY_CTX_free>(EVP_PKEY_CTX_new_from_name(nullptr, key.pss ? "RSA-PSS" : "RSA", nullptr));
    EVP_PKEY* made = nullptr;
    if (EVP_PKEY_fromdata_init(context.get()) <= 0 ||
        EVP_PKEY_fromdata(context.get(), &made, key.isPrivate() ? EVP_PKEY_KEYPAIR : EVP_PKEY_PUBLIC_KEY,
                          owned<OSSL_PARAM_free>(OSSL_PARAM_BLD_to_param(builder.get())).get()) <= 0) {
        throw InputError(phrase("OpenSSL does not take this key: %1.", takeLibcryptoError()));
    }
    return owned<EVP_PKEY_free>(made);
}

Integer unpredictableBits(int bits)
{
    const auto number = owned<BN_clear_free>(BN_new());
    if (BN_priv_rand(number.get(), bits, BN_RAND_TOP_ANY, BN_RAND_BOTTOM_ANY) != 1) {
        throw std::runtime_error("OpenSSL's random generator failed: " + takeLibcryptoError());
    }
    return fromBignum(number.get());
}

std::string takeLibcryptoError()
{
    const char* reason = ERR_reason_error_string(ERR_peek_error());
    ERR_clear_error();
    return reason != nullptr ? reason : "no reason given";
}

} // namespace expound
