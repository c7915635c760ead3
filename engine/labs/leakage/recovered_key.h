#pragma once

#include "engine/labs/analysis/known_bits.h"
#include "engine/labs/leakage/record.h"
#include "engine/power/core/text.h"

namespace expound {

/// What an analysis made of the exponent, beside the truth. The two are equally long.
struct RecoveredKey {
    std::string secret;
    KnownBits recovered;
    /// This is what counts as success, since a blinded exponent differs from d.
    bool decrypts = false;

    int correctBits() const;
    double correctShare() const;
    int rightPrefix() const;
    /// "128 of 128 bits"
    Text score() const;
    Record record() const;
};

} // namespace expound
