#include "engine/labs/leakage/reading_check.h"

#include "engine/power/core/unicode.h"

namespace expound {

namespace {

Text checkMarks(const std::vector<Burst>& bursts, const std::map<int, Action>& marks)
{
    for (const auto& [index, action] : marks) {
        if (action != bursts[index].action) {
            return action == Action::Square ? phrase("Burst %1 is a long one, so it is an M.", index + 1)
                                            : phrase("Burst %1 is a short one, so it is an S.", index + 1);
        }
    }
    return marks.size() == bursts.size()
               ? phrase("All %1 bursts are marked right.", bursts.size())
               : phrase("Your marks are right so far: %1 of %2 bursts.", marks.size(), bursts.size());
}

Text checkBits(const RecoveredKey& key, const std::string& bits)
{
    if (bits.size() > key.secret.size()) {
        return phrase("You typed %1 bits, but the key has %2.", bits.size(), key.secret.size());
    }
    for (std::size_t i = 0; i < bits.size(); ++i) {
        if (bits[i] != unknownBit && bits[i] != key.secret[i]) {
            return key.recovered[i] == unknownBit
                       ? phrase("Bit %1 from the top is wrong, but this trace does not determine it; type ? "
                                "for such a bit.",
                                i + 1)
                   : i == 0 ? phrase("The top bit is always 1, and leaves no burst.")
                            : phrase("Bit %1 from the top is the first wrong one.", i + 1);
        }
    }
    if (bits.size() < key.secret.size()) {
        return phrase("Right so far: %1 of %2 bits.", bits.size(), key.secret.size());
    }
    for (std::size_t i = 0; i < bits.size(); ++i) {
        if (bits[i] == unknownBit && key.recovered[i] != unknownBit) {
            return phrase("Nothing is wrong, but bit %1 from the top can be read too.", i + 1);
        }
    }
    return bits == key.secret ? phrase("You read the whole key.")
                              : phrase("You read all that this sequence shows.");
}

} // namespace

Text checkReading(const ReadTrace& trace, const std::map<int, Action>& marks, std::string_view typedBits)
{
    std::u32string typed = toUtf32(typedBits);
    std::erase_if(typed,
                  [](char32_t c) { return isSpace(c) || isLineBreak(c) || isInvisible(c) || c == U'_'; });
    if (typed.starts_with(U"0b")) {
        typed.erase(0, 2);
    }
    if (const std::size_t wrong = typed.find_first_not_of(U"01?"); wrong != std::u32string::npos) {
        return phrase("%1 is not a bit; type 0, 1, or ? for one that you cannot tell.",
                      inQuotes(toUtf8(typed.substr(wrong, 1))));
    }
    return joined({marks.empty() ? Text() : checkMarks(trace.measurement->bursts, marks),
                   typed.empty() ? Text() : checkBits(trace.key, toUtf8(typed))},
                  " ");
}

} // namespace expound
