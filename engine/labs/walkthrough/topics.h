#pragma once

#include "engine/labs/walkthrough/sheet.h"

namespace expound {

struct Topic {
    struct Operand {
        /// As the command line's help has it.
        std::string_view name;
        Text label;
    };
    /// OnPairs takes its two operands again and again.
    enum class Kind { OnDigits, OnNumbers, OnPairs, PrimalityTest, RandomSearch };
    static constexpr int mostPairs = 64;

    std::string_view id;
    Text name;
    Kind kind;
    /// A primality test also takes any bases after these.
    std::vector<Operand> operands;
    void (*walk)(Sheet&, const Operands&);
    /// What the flag --topic opens on.
    std::vector<std::string> example;
    /// What a reader who picks the topic sees, where that is another: small, and with no misleading accident.
    std::vector<std::string> firstExample = example;

    Text labelOfOperand(std::size_t index) const;
    /// Such as "A B".
    std::string synopsis() const;
    /// Throws an InputError unless it takes so many, apart from any bases.
    void requireOperandCount(std::size_t count) const;

    /// Throws InputError and Cancelled.
    Walkthrough run(const Operands& numbers, Digit radix = 10, Seed seed = 1,
                    const Progress& progress = {}) const;
};

const std::vector<Topic>& topics();
const Topic& findTopic(std::string_view id);

/// Throws InputError.
Digit parseRadix(std::string_view typed);

} // namespace expound
