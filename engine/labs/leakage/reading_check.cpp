#include "engine/labs/leakage/reading_check.h"

#include "engine/labs/analysis/sequence_rules.h"
#include "engine/power/core/unicode.h"
#include "engine/power/plan/counts.h"

#include <algorithm>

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
               ? phrase("Every burst is marked right. Now turn the letters into bits.")
               : phrase("Your marks are right so far: %1 of %2.", marks.size(), bursts.size());
}

Text checkBits(const RecoveredKey& key, const std::string& bits)
{
    if (bits.size() > key.secret.size()) {
        return phrase("You typed %1, but the key has only %2.", plural(std::ssize(bits), "%1 bit", "%1 bits"),
                      key.secret.size());
    }
    for (std::size_t i = 0; i < bits.size(); ++i) {
        if (bits[i] != unknownBit && bits[i] != key.secret[i]) {
            return key.recovered[i] == unknownBit ? phrase("Bit %1 from the left is wrong, but no one could "
                                                           "read it from this trace. Type ? for such a bit.",
                                                           i + 1)
                   : i == 0                       ? phrase("A key always begins with 1, so write that first.")
                            : phrase("Bit %1 from the left is the first wrong one.", i + 1);
        }
    }
    if (bits.size() < key.secret.size()) {
        return phrase("Right so far: %1 of %2 bits.", bits.size(), key.secret.size());
    }
    for (std::size_t i = 0; i < bits.size(); ++i) {
        if (bits[i] == unknownBit && key.recovered[i] != unknownBit) {
            return phrase("Nothing is wrong, but bit %1 from the left can be read too.", i + 1);
        }
    }
    return bits == key.secret ? phrase("You read the whole key.")
                              : phrase("Right: you read all that this trace shows.");
}

} // namespace

Text readingRule(const MethodSpec& tuned)
{
    const Scan& scan = tuned.method().scan.value();
    const int tableBursts = countOperations(tuned.plan(3)).table.products();
    std::vector<Text> sentences{phrase("A short burst is a squaring (S), a long one a multiplication (M).")};
    if (scan.multiplies == Multiplies::OnEachOne || scan.multiplies == Multiplies::OnNonzeroColumn) {
        sentences.push_back(phrase("From the left, S alone is a 0, and S then M is a 1."));
        sentences.push_back(tuned.start() == Start::One
                                ? phrase("The first S and M are the leading 1.")
                                : phrase("The leading 1 has no burst, so write it first."));
        return joined(sentences, " ");
    }
    if (tuned.tablePolicy() == TablePolicy::Reduced) {
        sentences.push_back(phrase("The first bursts may only build the table."));
    } else if (tableBursts > 0) {
        sentences.push_back(plural(tableBursts, "Skip %1 burst, which builds the table.",
                                   "Skip %1 bursts, which build the table."));
    }
    // The lesson of a regular method is the answer, which the reader is to find.
    sentences.push_back(scan.multiplies == Multiplies::Regularly
                            ? phrase("Look for what differs from bit to bit. A key begins with 1.")
                            : sequenceRuleOf(scan).lesson);
    return joined(sentences, " ");
}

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
