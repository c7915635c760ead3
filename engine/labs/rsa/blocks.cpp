#include "engine/labs/rsa/blocks.h"

#include "engine/labs/rsa/decryptor.h"

namespace expound {

namespace {

constexpr char endMark = '\x80';

Packing packingIn(const Integer& n, std::size_t unit, std::size_t plainUnits, Packing::Order order)
{
    if (plainUnits == 0) {
        throw InputError(
            phrase("n = %1 is too small to hold a byte; use a number as the message, or n above 256.", n));
    }
    return {plainUnits * unit, (bitLength(n) + 8 * unit - 1) / (8 * unit) * unit, order};
}

void dropZeros(Bytes& bytes)
{
    bytes.erase(bytes.find_last_not_of('\0') + 1);
}

} // namespace

Packing Packing::textbook(const Integer& n)
{
    return packingIn(n, 1, (bitLength(n) - 1) / 8, Order::BigEndian);
}

Packing Packing::byWords(const Integer& n)
{
    const std::size_t unit = bitLength(n) > 64 ? 4 : 1;
    return packingIn(n, unit, (bitLength(n) - 1) / (8 * unit), Order::LittleEndian);
}

std::vector<Integer> Packing::cut(const Bytes& bytes, std::size_t blockBytes) const
{
    std::vector<Integer> numbers;
    for (std::size_t at = 0; at < bytes.size(); at += blockBytes) {
        Bytes block = bytes.substr(at, blockBytes);
        block.resize(blockBytes);
        mpz_import(raw(numbers.emplace_back()), blockBytes, order == Order::BigEndian ? 1 : -1, 1, 0, 0,
                   block.data());
    }
    return numbers;
}

Bytes Packing::join(const std::vector<Integer>& numbers, std::size_t blockBytes) const
{
    Bytes bytes;
    for (const Integer& number : numbers) {
        if (static_cast<std::size_t>(bitLength(number)) > 8 * blockBytes) {
            refuseAsWrongKey();
        }
        Bytes block(blockBytes, '\0');
        mpz_export(block.data(), nullptr, -1, 1, 0, 0, raw(number));
        bytes += order == Order::BigEndian ? Bytes(block.rbegin(), block.rend()) : block;
    }
    return bytes;
}

void refuseAsWrongKey()
{
    throw InputError(phrase("This does not decrypt to a message: the key, the padding or the hash is not the "
                            "one that was used, or the data is damaged."));
}

std::vector<Integer> blocksOfMessage(const Bytes& message, const Integer& n)
{
    const Packing packing = Packing::textbook(n);
    return packing.cut(message + endMark, packing.plainBytes);
}

Bytes messageOfBlocks(const std::vector<Integer>& blocks, const Integer& n)
{
    const Packing packing = Packing::textbook(n);
    Bytes bytes = packing.join(blocks, packing.plainBytes);
    dropZeros(bytes);
    if (!bytes.ends_with(endMark) ||
        bytes.size() + packing.plainBytes <= blocks.size() * packing.plainBytes) {
        refuseAsWrongKey();
    }
    bytes.pop_back();
    return bytes;
}

std::vector<Integer> blocksOfCiphertext(const Bytes& ciphertext, const Integer& n)
{
    const Packing packing = Packing::textbook(n);
    if (ciphertext.empty() || ciphertext.size() % packing.raisedBytes != 0) {
        throw InputError(plural(std::ssize(ciphertext),
                                "The ciphertext has %1 byte, but this key makes blocks of %2; it is empty, "
                                "cut short, or for another key.",
                                "The ciphertext has %1 bytes, but this key makes blocks of %2; it is empty, "
                                "cut short, or for another key.",
                                packing.raisedBytes));
    }
    std::vector<Integer> blocks = packing.cut(ciphertext, packing.raisedBytes);
    if (std::ranges::max(blocks) >= n) {
        refuseAsWrongKey();
    }
    return blocks;
}

Envelope signThenEncrypt(const Bytes& message, const RsaKey& sender, const RsaKey& receiver,
                         const Progress& progress)
{
    const Packing from = Packing::byWords(sender.n);
    const Packing to = Packing::byWords(receiver.n);
    // Williams pads with zeros alone. A mark is added only where that would lose the message's end.
    const bool needsMark = message.empty() || message.ends_with('\0') || message.ends_with(endMark);
    Envelope envelope{from.cut(needsMark ? message + endMark : message, from.plainBytes)};
    envelope.signedBlocks = Decryptor(sender).decrypt(envelope.message, nullptr, progress.part(0, 0.9));
    envelope.repacked = to.cut(from.join(envelope.signedBlocks, from.raisedBytes), to.plainBytes);
    envelope.encrypted = encryptNumbers(receiver, envelope.repacked, progress.part(0.9, 1));
    return envelope;
}

Bytes decryptThenVerify(const std::vector<Integer>& encrypted, const RsaKey& sender, const RsaKey& receiver,
                        const Progress& progress)
{
    const Packing from = Packing::byWords(sender.n);
    const Packing to = Packing::byWords(receiver.n);
    const std::vector<Integer> signedBlocks = from.cut(
        to.join(Decryptor(receiver).decrypt(encrypted, nullptr, progress.part(0, 0.9)), to.plainBytes),
        from.raisedBytes);
    if (std::ranges::any_of(signedBlocks, [&sender](const Integer& block) { return block >= sender.n; })) {
        refuseAsWrongKey();
    }
    Bytes message = from.join(encryptNumbers(sender, signedBlocks, progress.part(0.9, 1)), from.plainBytes);
    dropZeros(message);
    if (message.ends_with(endMark)) {
        message.pop_back();
    }
    return message;
}

} // namespace expound
