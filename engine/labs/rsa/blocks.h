#pragma once

#include "engine/labs/rsa/key.h"
#include "engine/labs/system/files.h"

namespace expound {

/// How bytes become numbers below one modulus, and how those are written once they are raised.
struct Packing {
    enum class Order { BigEndian, LittleEndian };

    std::size_t plainBytes;
    std::size_t raisedBytes;
    Order order;

    /// Big-endian, as many whole bytes as stay below n. Each of these two throws an InputError if none does.
    static Packing textbook(const Integer& n);
    /// Williams's: little-endian, one 32-bit word less than n has. A toy key of up to 64 bits goes by bytes.
    static Packing byWords(const Integer& n);

    /// The last block is filled with zeros.
    std::vector<Integer> cut(const Bytes& bytes, std::size_t blockBytes) const;
    /// Throws the InputError of wrongKey() for a number that does not fit.
    Bytes join(const std::vector<Integer>& numbers, std::size_t blockBytes) const;
};

[[noreturn]] void refuseAsWrongKey();

// Textbook RSA on bytes. A byte 0x80 marks the message's end, so that its own zeros survive.
std::vector<Integer> blocksOfMessage(const Bytes& message, const Integer& n);
Bytes messageOfBlocks(const std::vector<Integer>& blocks, const Integer& n);
/// Throws an InputError unless it is a whole number of blocks, each below n.
std::vector<Integer> blocksOfCiphertext(const Bytes& ciphertext, const Integer& n);

/// The stages of Williams's sign-then-encrypt.
struct Envelope {
    std::vector<Integer> message;
    std::vector<Integer> signedBlocks;
    /// Those, cut again for the receiver's modulus.
    std::vector<Integer> repacked;
    std::vector<Integer> encrypted;
};

Envelope signThenEncrypt(const Bytes& message, const RsaKey& sender, const RsaKey& receiver,
                         const Progress& progress = {});
Bytes decryptThenVerify(const std::vector<Integer>& encrypted, const RsaKey& sender, const RsaKey& receiver,
                        const Progress& progress = {});

} // namespace expound
