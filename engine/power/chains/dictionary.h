#pragma once

#include "engine/power/chains/addition_chain.h"

#include <optional>

namespace expound {

/// Numbers that are made first, and then added into a running sum that is doubled between them.
struct Dictionary {
    static constexpr int smallBits = 16;

    /// An ascending addition sequence from 1, below 2^smallBits.
    std::vector<int> small{1};
    /// Ascending lengths k of further runs 2^k − 1. Each is the sum of two shorter ones, here or in `small`.
    std::vector<int> runs;
};

/// Writes one n as a sum of shifted dictionary entries with few terms, for dictionary after dictionary.
///
/// From the bottom, an odd remainder loses an odd entry and is shifted until it is odd again. Entries need
/// not match n's bits, since a borrow makes up the difference. Of the remainders after k terms, only the
/// shortest few go on.
class DictionaryChains {
public:
    explicit DictionaryChains(const Integer& n);

    int bits() const { return bits_; }
    int onesFrom(int place) const { return ones_[place]; }

    /// The length of its chain; none if the dictionary is not closed under the rules above.
    std::optional<int> lengthWith(const Dictionary& dictionary);
    /// Needs a valid dictionary. The chain is no longer than lengthWith() says.
    AdditionChain chainWith(const Dictionary& dictionary);

private:
    /// An odd entry. `value` is 0 for a run too long to be small.
    struct Entry {
        int value;
        /// 0 unless it is all ones.
        int runLength;
        /// How many of its doublings are already made.
        int doublings;
        /// For a run that is not in `small`, the lengths of its two parts.
        int upperPart = 0;
    };
    /// The remainder (n >> place) − borrow, reached from an earlier one by taking off an entry.
    struct Remainder {
        int place;
        int borrow;
        int earlier;
        int entry;
    };

    std::optional<int> prepare(const Dictionary& dictionary);
    std::optional<int> addRun(int length);
    std::optional<Remainder> after(int index, int entry) const;
    void keepIfShort(const Remainder& remainder, std::size_t levelStart);
    void tryAsTop(const Remainder& remainder, int terms);
    int topEntryOf(const Remainder& remainder) const;

    int bits_;
    std::size_t beamWidth_;
    // By place: the next 64 bits, the ones in a row, and the next 1.
    std::vector<std::uint64_t> windows_;
    std::vector<int> ones_;
    std::vector<int> nextOne_;

    std::vector<Entry> entries_;
    std::vector<Remainder> remainders_;
    std::vector<std::uint8_t> isSmall_;
    Remainder top_{};
    int mainLength_ = 0;
};

} // namespace expound
