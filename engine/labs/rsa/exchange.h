#pragma once

#include "engine/labs/report/table.h"
#include "engine/labs/rsa/schemes.h"
#include "engine/labs/rsa/working.h"

#include <variant>

namespace expound {

enum class Task { Encrypt, Sign, SignThenEncrypt, Decrypt };

/// A message's way there and back, with every number between.
struct Exchange {
    struct Stage {
        Text name;
        Text shown;
        /// With every digit or byte.
        std::string whole;
        /// If the stage is an exponentiation.
        std::optional<Problem> problem;
    };

    struct Request {
        Task task = Task::Encrypt;
        /// For Task::Decrypt, the ciphertext.
        std::variant<Integer, Bytes> message;
        PaddingScheme scheme;
        /// Takes the way back with another key's exponent.
        bool usesWrongKey = false;
    };

    /// Block by block, for the first few blocks.
    std::vector<Stage> stages;
    Text outcome;
    /// What this scheme lacks, or adds.
    Text lesson;
    /// The ciphertext or signature, or what was decrypted.
    Bytes output;
    /// The first private operation. Empty for a public key.
    Working working;

    /// Throws InputError and Cancelled.
    static Exchange run(const RsaKey& key, const Request& request, const Progress& progress = {});

    /// Row i is stage i. `invitation` stands beside each that is an exponentiation.
    Table table(const Text& invitation) const;
    /// With every digit, and no invitation.
    Table wholeTable() const;
};

} // namespace expound
