#include "engine/power/chains/dictionary.h"

#include "engine/power/chains/chain_builder.h"

#include <bit>

namespace expound {

namespace {

constexpr int none = -1;
/// A borrow is shorter than this, so it never reaches further.
constexpr int exactBits = 32;

} // namespace

DictionaryChains::DictionaryChains(const Integer& n)
    : bits_(bitLength(n)),
      beamWidth_(bits_ > 1024 ? 4 : 6),
      windows_(bits_ + exactBits + 1),
      ones_(windows_.size()),
      nextOne_(windows_.size(), bits_),
      isSmall_(2 << Dictionary::smallBits)
{
    for (int place = bits_ - 1; place >= 0; --place) {
        const bool bit = bit_test(n, place);
        windows_[place] = windows_[place + 1] << 1 | (bit ? 1 : 0);
        ones_[place] = bit ? ones_[place + 1] + 1 : 0;
        nextOne_[place] = bit ? place : nextOne_[place + 1];
    }
}

/// Returns the dictionary's own length.
std::optional<int> DictionaryChains::prepare(const Dictionary& dictionary)
{
    const std::vector<int>& small = dictionary.small;
    for (const int value : small) {
        isSmall_[value] = 1;
    }
    entries_.clear();
    bool isClosed = true;
    for (auto value = small.begin(); value != small.end(); ++value) {
        isClosed = isClosed && (*value == 1 || std::any_of(small.begin(), value, [&](int part) {
                       return isSmall_[*value - part] != 0;
                   }));
        if (const auto odd = static_cast<unsigned>(*value); odd % 2 == 1) {
            entries_.push_back({*value, std::has_single_bit(odd + 1) ? std::countr_one(odd) : 0, 0});
            while (isSmall_[odd << (entries_.back().doublings + 1)] != 0) {
                ++entries_.back().doublings;
            }
        }
    }
    for (const int value : small) {
        isSmall_[value] = 0;
    }
    if (!isClosed) {
        return {};
    }

    int length = static_cast<int>(small.size()) - 1;
    for (const int run : dictionary.runs) {
        const std::optional<int> steps = addRun(run);
        if (!steps) {
            return {};
        }
        length += *steps;
    }
    return length;
}

/// a + b ones are a ones, doubled b times, plus b ones. Returns the steps that this adds.
std::optional<int> DictionaryChains::addRun(int length)
{
    const auto holds = [this](int ones) {
        return std::ranges::find(entries_, ones, &Entry::runLength) != entries_.end();
    };
    if (holds(length)) {
        return 0;
    }
    Entry* upper = nullptr;
    int fewest = length;
    for (Entry& entry : entries_) {
        const int lower = length - entry.runLength;
        if (const int doublings = std::max(0, lower - entry.doublings);
            entry.runLength > 0 && lower > 0 && doublings <= fewest && holds(lower)) {
            upper = &entry;
            fewest = doublings;
        }
    }
    if (upper == nullptr) {
        return {};
    }
    upper->doublings += fewest;
    entries_.push_back(
        {length <= Dictionary::smallBits ? (1 << length) - 1 : 0, length, 0, upper->runLength});
    return fewest + 1;
}

std::optional<DictionaryChains::Remainder> DictionaryChains::after(int index, int entry) const
{
    const Remainder& from = remainders_[index];
    const Entry& taken = entries_[entry];
    int place = from.place + taken.runLength;
    if (taken.value == 0) {
        if (from.borrow != 0 || ones_[from.place] < taken.runLength) {
            return {};
        }
    } else {
        const std::uint64_t window = windows_[from.place];
        const std::uint64_t owed = from.borrow + taken.value;
        if (bits_ - from.place < exactBits && window <= owed) {
            return {};
        }
        const int zeros = std::countr_zero(window - owed);
        if (zeros < exactBits) {
            const std::uint64_t passed = window & ((std::uint64_t{1} << zeros) - 1);
            return Remainder{from.place + zeros, static_cast<int>((owed - passed) >> zeros), index, entry};
        }
        place = from.place + exactBits;
    }
    return nextOne_[place] < bits_ ? std::optional(Remainder{nextOne_[place], 0, index, entry})
                                   : std::nullopt;
}

/// The level's remainders are kept sorted, the shortest first.
void DictionaryChains::keepIfShort(const Remainder& remainder, std::size_t levelStart)
{
    std::size_t at = remainders_.size();
    for (; at > levelStart && remainders_[at - 1].place <= remainder.place; --at) {
        if (remainders_[at - 1].place == remainder.place && remainders_[at - 1].borrow == remainder.borrow) {
            return;
        }
    }
    if (remainders_.size() < levelStart + beamWidth_) {
        remainders_.emplace_back();
    }
    std::move_backward(remainders_.begin() + static_cast<std::ptrdiff_t>(at), remainders_.end() - 1,
                       remainders_.end());
    remainders_[at] = remainder;
}

int DictionaryChains::topEntryOf(const Remainder& remainder) const
{
    const int length = bits_ - remainder.place;
    auto found = entries_.end();
    if (length <= Dictionary::smallBits) {
        found = std::ranges::find(entries_, static_cast<int>(windows_[remainder.place]) - remainder.borrow,
                                  &Entry::value);
    } else if (remainder.borrow == 0 && ones_[remainder.place] == length) {
        found = std::ranges::find(entries_, length, &Entry::runLength);
    }
    return found == entries_.end() ? none : static_cast<int>(found - entries_.begin());
}

void DictionaryChains::tryAsTop(const Remainder& remainder, int terms)
{
    const int entry = topEntryOf(remainder);
    if (entry == none) {
        return;
    }
    const int firstGap =
        remainder.place - (remainder.earlier == none ? 0 : remainders_[remainder.earlier].place);
    if (const int length = terms + remainder.place - std::min(firstGap, entries_[entry].doublings);
        length < mainLength_) {
        mainLength_ = length;
        top_ = remainder;
    }
}

std::optional<int> DictionaryChains::lengthWith(const Dictionary& dictionary)
{
    const std::optional<int> ownLength = prepare(dictionary);
    if (!ownLength) {
        return {};
    }
    constexpr int unreached = std::numeric_limits<int>::max();
    mainLength_ = unreached;
    remainders_ = {{nextOne_[0], 0, none, none}};
    tryAsTop(remainders_[0], 0);
    const int nearTop =
        bits_ - std::max(Dictionary::smallBits, dictionary.runs.empty() ? 0 : dictionary.runs.back());
    for (int start = 0, terms = 1; start < std::ssize(remainders_); ++terms) {
        const auto end = static_cast<int>(remainders_.size());
        for (int index = start; index < end; ++index) {
            for (int entry = 0; entry < std::ssize(entries_); ++entry) {
                const std::optional<Remainder> next = after(index, entry);
                if (next && next->place >= nearTop) {
                    tryAsTop(*next, terms);
                }
                if (next &&
                    (remainders_.size() < end + beamWidth_ || next->place > remainders_.back().place)) {
                    keepIfShort(*next, end);
                }
            }
        }
        start = end;
    }
    return mainLength_ == unreached ? std::nullopt : std::optional(*ownLength + mainLength_);
}

AdditionChain DictionaryChains::chainWith(const Dictionary& dictionary)
{
    lengthWith(dictionary);
    ChainBuilder chain;
    chain.addSequence({dictionary.small.begin(), dictionary.small.end()});
    const auto run = [&chain](int length) { return chain.elementOf(powerOfTwo(length) - 1); };
    for (const Entry& entry : entries_) {
        if (const int lowerPart = entry.runLength - entry.upperPart; entry.upperPart != 0) {
            chain.add(chain.doubled(run(entry.upperPart), lowerPart), run(lowerPart));
        }
    }
    const auto elementOf = [&](int entry) {
        return entries_[entry].value != 0 ? chain.elementOf(entries_[entry].value)
                                          : run(entries_[entry].runLength);
    };
    std::vector<ChainBuilder::Term> terms{{elementOf(topEntryOf(top_)), top_.place}};
    for (Remainder at = top_; at.earlier != none; at = remainders_[at.earlier]) {
        terms.push_back({elementOf(at.entry), remainders_[at.earlier].place});
    }
    return chain.finish(chain.sumOf(terms));
}

} // namespace expound
