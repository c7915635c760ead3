#include "engine/labs/rsa/notation.h"

#include "engine/labs/rsa/big_endian.h"
#include "engine/power/core/unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <ios>
#include <numeric>
#include <vector>

namespace expound {

namespace {

template <class Signs>
std::string withinRoom(const Signs& signs, int room)
{
    const auto kept = std::ssize(signs) <= room ? std::ssize(signs) : std::max(2, room / 3);
    const auto run = [](auto from, auto to) { return std::accumulate(from, to, std::string()); };
    const std::string head = run(signs.begin(), signs.begin() + kept);
    return kept == std::ssize(signs) ? head : head + "…" + run(signs.end() - kept, signs.end());
}

} // namespace

std::string inNotation(const Integer& number, NumberNotation notation, int room)
{
    switch (notation) {
    case NumberNotation::Hexadecimal: return "0x" + withinRoom(number.str(0, std::ios::hex), room);
    case NumberNotation::Text: return bytesAsText(toBigEndian(number, 1), room);
    case NumberNotation::Decimal: break;
    }
    return room == everySign ? number.str() : elided(number, room);
}

std::string bytesAsText(std::string_view bytes, int room)
{
    const std::u32string characters = toUtf32(bytes);
    const auto isShown = [](char32_t c) { return !isControl(c) && !isLineBreak(c) && !isInvisible(c); };
    std::vector<std::string> signs;
    if (toUtf8(characters) == bytes && std::ranges::all_of(characters, isShown)) {
        for (const char32_t c : characters) {
            signs.push_back(toUtf8({&c, 1}));
        }
    } else {
        for (const unsigned char byte : bytes) {
            signs.push_back(byte < 0x80 && isShown(byte) ? std::string(1, static_cast<char>(byte))
                                                         : fmt::format("\\x{:02x}", byte));
        }
        // Such a byte takes the room of four signs.
        room = std::max(6, room / 3);
    }
    return "“" + withinRoom(signs, room) + "”";
}

} // namespace expound
