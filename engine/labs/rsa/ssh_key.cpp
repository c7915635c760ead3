#include "engine/labs/rsa/ssh_key.h"

#include "engine/labs/rsa/big_endian.h"
#include "engine/labs/rsa/key_text.h"

#include <algorithm>
#include <cstdint>

namespace expound {

namespace {

constexpr std::string_view sshRsa = "ssh-rsa";
constexpr std::string_view sshRsaCertificate = "ssh-rsa-cert-v01@openssh.com";
constexpr const char* sshKeyMaker = "ssh-keygen -t rsa";

/// Reads SSH's wire format, in which each string and number follows its length. Past the end it gives
/// nothing.
class SshReader {
public:
    explicit SshReader(std::string_view bytes) : rest_(bytes) {}

    std::string_view take(std::size_t count)
    {
        ranOut_ = ranOut_ || count > rest_.size();
        const std::string_view taken = ranOut_ ? std::string_view() : rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }
    std::uint32_t word() { return fromBigEndian(take(4)).convert_to<std::uint32_t>(); }
    std::string_view string() { return take(word()); }
    Integer number() { return fromBigEndian(string()); }

    bool ranOut() const { return ranOut_; }
    bool isAtEnd() const { return rest_.empty(); }

private:
    std::string_view rest_;
    bool ranOut_ = false;
};

/// Nothing if the bytes end too soon.
std::optional<RsaKey> keyOfSshBlob(std::string_view blob)
{
    SshReader reader(blob);
    const bool isCertificate = reader.string() == sshRsaCertificate;
    if (isCertificate) {
        // Its nonce.
        reader.string();
    }
    RsaKey key;
    key.e = reader.number();
    key.n = reader.number();
    if (reader.ranOut()) {
        return std::nullopt;
    }
    if (!isCertificate && !reader.isAtEnd()) {
        refuseAsGarbled();
    }
    return key;
}

std::string_view leadingBase64(std::string_view text)
{
    return text.substr(0, text.find_first_not_of(base64Digits));
}

/// Empty unless `text` starts with the base64 of a public key.
std::string sshTypeAt(std::string_view text)
{
    const std::string_view digits = leadingBase64(text.substr(0, 64));
    const Bytes start =
        fromBase64(digits.substr(0, digits.size() - (digits.size() % 4 == 1 ? 1 : 0))).value();
    const std::string_view type = SshReader(start).string();
    return std::string(
        type.starts_with("ssh-") || type.starts_with("ecdsa-") || type.starts_with("sk-") ? type : "");
}

/// The digits may be wrapped, and a comment may follow them, so words are added until the key is whole.
RsaKey keyOfSshWords(std::string_view text)
{
    constexpr int mostWords = 200;
    std::string digits;
    for (int words = 0; words < mostWords && !leadingBase64(text).empty(); ++words) {
        const std::string_view word = leadingBase64(text);
        digits += word;
        const std::optional<Bytes> blob = fromBase64(digits);
        if (const std::optional<RsaKey> key = blob ? keyOfSshBlob(*blob) : std::nullopt) {
            return *key;
        }
        text = withoutLeadingBlank(text.substr(word.size()));
    }
    // More digits than a comment would have, behind a sign that stopped the reading.
    constexpr std::size_t longestWord = 30;
    const std::size_t next = std::min(text.size(), text.find_first_of(base64Digits));
    if (!text.starts_with('=') && leadingBase64(text.substr(next)).size() > longestWord) {
        refuseAsGarbled();
    }
    refuseAsCutShort();
}

} // namespace

RsaKey keyOfOpenSshPrivate(std::string_view bytes)
{
    using namespace std::string_view_literals;
    constexpr auto magic = "openssh-key-v1\0"sv;
    SshReader file(bytes);
    if (file.take(magic.size()) != magic && !file.ranOut()) {
        refuseAsGarbled();
    }
    const std::string_view cipher = file.string();
    // How a passphrase becomes a key, in two strings; then the number of keys, which is always 1.
    file.string();
    file.string();
    file.word();
    const std::string_view publicBlob = file.string();
    SshReader secret(file.string());
    if (file.ranOut()) {
        refuseAsCutShort();
    }
    if (const std::string_view type = SshReader(publicBlob).string(); type != sshRsa) {
        refuseAsNotRsa(type, sshKeyMaker);
    }
    if (cipher != "none") {
        throw InputError(
            phrase("The key has a passphrase; remove that from a copy with %1, or open the .pub file.",
                   formula("ssh-keygen -p -N \"\" -f COPY")));
    }
    // Two words that test the passphrase, and the type again.
    secret.take(8);
    secret.string();
    RsaKey key;
    key.n = secret.number();
    key.e = secret.number();
    key.d = secret.number();
    // qInv, which follows from the primes.
    secret.string();
    key.primes.push_back(secret.number());
    key.primes.push_back(secret.number());
    if (secret.ranOut() || keyOfSshBlob(publicBlob) != RsaKey{key.n, key.e}) {
        refuseAsGarbled();
    }
    key.variant = variantByShape(key);
    return key;
}

std::optional<OpenedKey> findSshPublicKey(std::string_view text)
{
    // The length of the type's name, in base64.
    constexpr std::string_view start = "AAAA";
    std::string_view firstRsa;
    std::size_t rsaKeys = 0;
    std::string otherType;
    for (std::size_t at = 0; (at = text.find(start, at)) != std::string_view::npos;
         at = text.find_first_not_of(base64Digits, at)) {
        const std::string type = sshTypeAt(text.substr(at));
        if (type == sshRsa || type == sshRsaCertificate) {
            firstRsa = ++rsaKeys == 1 ? text.substr(at) : firstRsa;
        } else if (otherType.empty()) {
            otherType = type;
        }
    }
    if (rsaKeys > 0) {
        return OpenedKey{keyOfSshWords(firstRsa), noteOnFirstKey(rsaKeys)};
    }
    if (!otherType.empty()) {
        refuseAsNotRsa(otherType, sshKeyMaker);
    }
    if (text.starts_with(sshRsa)) {
        text.size() < 64 ? refuseAsCutShort() : refuseAsGarbled();
    }
    return std::nullopt;
}

} // namespace expound
