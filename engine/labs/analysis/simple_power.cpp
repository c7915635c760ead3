#include "engine/labs/analysis/simple_power.h"

#include "engine/labs/analysis/sequence_rules.h"
#include "engine/power/core/input_error.h"
#include "engine/power/plan/counts.h"

namespace expound {

namespace {

/// Up to here, trying every exponent makes up for what a rule misses.
constexpr int mostBitsToTry = 13;

std::optional<KnownBits> bitsFoundByTrying(const std::string& letters, int bits, const MethodSpec& method)
{
    std::optional<KnownBits> known;
    for (int e = 1 << (bits - 1); e < 1 << bits; ++e) {
        if (operationLetters(method.plan(e)) == letters) {
            admit(known, binaryDigits(e));
        }
    }
    return known;
}

} // namespace

void requireScanningMethod(const MethodSpec& method)
{
    if (!method.method().scan) {
        throw InputError(phrase("This analysis needs a method that goes through the key's bits in order, and "
                                "%1 does not. That is no sign of safety: its operations depend on the key "
                                "too. Choose a binary or a window method.",
                                method.method().id),
                         Culprit::Method);
    }
}

std::optional<KnownBits> bitsDeterminedBy(std::string_view letters, int bits, const MethodSpec& method)
{
    const SequenceRule rule = sequenceRuleOf(method.method().scan.value());
    const MethodSpec full = MethodSpec(method).set(tableParameter, static_cast<int>(TablePolicy::Full));
    const Plan sample = full.plan(3);
    const Counts table = countOperations(sample).table;
    const std::size_t fullTable = table.products() + table.inversions;
    if (method.tablePolicy() == TablePolicy::Full) {
        const auto looksAlike = [](char a, char b) { return (a == 'S') == (b == 'S'); };
        const bool hasTable = std::ranges::equal(letters.substr(0, fullTable),
                                                 operationLetters(sample).substr(0, fullTable), looksAlike);
        return hasTable ? rule.read(letters.substr(fullTable), bits, full) : std::nullopt;
    }

    // A reduced table may end before any squaring. It has few of those, and the scan begins with one.
    constexpr int mostSquaringsInTable = 200;
    std::optional<KnownBits> known;
    int squarings = 0;
    for (std::size_t end = 0; end <= std::min(fullTable, letters.size()) && squarings <= mostSquaringsInTable;
         ++end) {
        if (end == letters.size() || letters[end] == 'S') {
            admit(known, rule.read(letters.substr(end), bits, full));
            ++squarings;
        }
    }
    return known;
}

SequenceReading readSequence(const PowerTrace& trace, const PublicValues& device)
{
    requireScanningMethod(device.method);
    SequenceReading reading{.bursts = findBursts(trace, device.words(), device.defences.randomDelay)};
    const std::string letters = lettersOf(reading.bursts);
    const bool ruleSuffices =
        device.method.tablePolicy() == TablePolicy::Full && device.method.plan(3).partition.radix == 2;
    const bool tries = !ruleSuffices && device.bits <= mostBitsToTry;
    reading.known = tries ? bitsFoundByTrying(letters, device.bits, device.method)
                          : bitsDeterminedBy(letters, device.bits, device.method);
    reading.isExhaustive = ruleSuffices || tries;
    return reading;
}

} // namespace expound
