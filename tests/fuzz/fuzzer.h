#pragma once

#include "engine/power/core/input_error.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace expound::fuzz {

inline std::string_view textOf(const std::uint8_t* data, std::size_t size)
{
    return {reinterpret_cast<const char*>(data), size};
}

/// libFuzzer reports the exception, since nothing catches it.
inline void require(bool holds, const char* property)
{
    if (!holds) {
        throw std::logic_error(property);
    }
}

/// What `read` returns, or nothing if it refuses its input as it should.
template <class Read>
auto unlessRefused(Read read) -> std::optional<decltype(read())>
{
    try {
        return read();
    } catch (const InputError& error) {
        const std::string_view message = error.what();
        require(!message.empty() && message.find_first_of("\r\n") == std::string_view::npos,
                "A refusal is one line");
        return std::nullopt;
    }
}

} // namespace expound::fuzz
