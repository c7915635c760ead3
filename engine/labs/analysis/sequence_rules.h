#pragma once

#include "engine/labs/analysis/known_bits.h"
#include "engine/power/methods/method.h"

namespace expound {

/// How a scan's sequence of S and M is read back.
struct SequenceRule {
    /// The bits shared by all exponents of that length whose scan has these letters; none if no exponent has.
    std::optional<KnownBits> (*read)(std::string_view scan, int bits, const MethodSpec& spec);
    /// What the sequence shows, and why.
    Text lesson;
};

SequenceRule sequenceRuleOf(const Scan& scan);

} // namespace expound
