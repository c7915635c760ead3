#pragma once

#include "engine/labs/walkthrough/sheet.h"

namespace expound {

struct Topic {
    struct Operand {
        std::string_view name;
        std::string_view example;
    };
    enum class Kind { OnDigits, OnNumbers, PrimalityTest, RandomSearch };

    std::string_view id;
    Text name;
    Kind kind;
    /// A primality test also takes any bases after these.
    std::vector<Operand> operands;
    void (*walk)(Sheet&, const Operands&);

    /// Throws InputError and Cancelled.
    Walkthrough run(const Operands& numbers, Digit radix = 10, Seed seed = 1,
                    const Progress& progress = {}) const;
};

const std::vector<Topic>& topics();
const Topic& findTopic(std::string_view id);

/// Throws InputError.
Digit parseRadix(std::string_view typed);

} // namespace expound
