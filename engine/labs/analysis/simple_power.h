#pragma once

#include "engine/labs/analysis/bursts.h"
#include "engine/labs/analysis/known_bits.h"

namespace expound {

/// What one trace gives away through its sequence of S and M.
struct SequenceReading {
    std::vector<Burst> bursts;
    /// None if the sequence, as read, fits no exponent.
    std::optional<KnownBits> known;
    /// Otherwise more bits may be determined than were found.
    bool isExhaustive;
};

/// Throws an InputError that says why, if the method does not scan the exponent.
void requireScanningMethod(const MethodSpec& method);

SequenceReading readSequence(const PowerTrace& trace, const PublicValues& device);

/// The bits that all exponents of that length with these letters share, by the method's rule. It finds them
/// all, except for a reduced table or an m that is no power of 2.
std::optional<KnownBits> bitsDeterminedBy(std::string_view letters, int bits, const MethodSpec& method);

} // namespace expound
