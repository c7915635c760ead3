#pragma once

#include <optional>
#include <string>

namespace expound {

/// An exponent's bits from the top, with '?' for each that is not determined.
using KnownBits = std::string;

inline constexpr char unknownBit = '?';

/// Admits more candidates: a bit stays known only if they agree on it. None means that there is no candidate
/// yet.
inline void admit(std::optional<KnownBits>& known, const std::optional<KnownBits>& candidates)
{
    if (!known || !candidates) {
        known = known ? known : candidates;
        return;
    }
    for (std::size_t i = 0; i < known->size(); ++i) {
        (*known)[i] = (*known)[i] == (*candidates)[i] ? (*known)[i] : unknownBit;
    }
}

} // namespace expound
