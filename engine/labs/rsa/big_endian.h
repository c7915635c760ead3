#pragma once

#include "engine/power/core/integer.h"

#include <algorithm>
#include <string>
#include <string_view>

namespace expound {

inline Integer fromBigEndian(std::string_view bytes)
{
    Integer number;
    mpz_import(raw(number), bytes.size(), 1, 1, 0, 0, bytes.data());
    return number;
}

/// With leading zeros only to reach `leastBytes`. Needs number ≥ 0.
inline std::string toBigEndian(const Integer& number, std::size_t leastBytes = 0)
{
    const std::size_t needed = (bitLength(number) + 7) / 8;
    std::string bytes(std::max(needed, leastBytes), '\0');
    mpz_export(bytes.data() + (bytes.size() - needed), nullptr, 1, 1, 0, 0, raw(number));
    return bytes;
}

} // namespace expound
