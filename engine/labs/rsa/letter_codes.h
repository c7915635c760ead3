#pragma once

#include "engine/power/core/integer.h"
#include "engine/power/core/text.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace expound {

/// A textbook's way to write letters as the digits of a number.
struct LetterCode {
    std::string_view id;
    Text name;
    /// A clause that says how a block is made.
    Text rule;
    /// Each sign stands at its value. Empty if a byte is its own value.
    std::string_view alphabet;
    int radix;
    /// Fills a short last block.
    char filler;
};

const std::vector<LetterCode>& letterCodes();

inline constexpr int mostLettersInBlock = 4096;

struct Spelling {
    const LetterCode* code;
    /// By default, as many as always fit below n.
    std::optional<int> letters;
};

/// Letters to blocks and back, for one modulus.
class LetterBlocks {
public:
    struct Reading {
        /// UTF-8, with ? for what is no letter.
        std::string text;
        /// About the first block that is not all letters; empty if there is none.
        Text fault;
    };

    /// Throws an InputError if a block is to have too many letters.
    LetterBlocks(const Spelling& spelling, Integer n);

    int letters() const { return letters_; }
    /// With leading zeros, where a letter is two decimal digits; else 0.
    int digits() const { return code_.radix == 100 ? 2 * letters_ : 0; }

    /// The letters of each block, with the last one filled. Throws an InputError for a sign that the code
    /// lacks.
    std::vector<std::string> groupsOf(std::string_view text) const;
    /// Also throws an InputError for a block that is not below n.
    std::vector<Integer> blocksOf(std::string_view text) const;
    Reading read(const std::vector<Integer>& blocks) const;

private:
    std::string signsOf(std::string_view text) const;
    Integer valueOf(std::string_view group) const;
    std::string groupOf(Integer block, Text& fault) const;

    const LetterCode& code_;
    Integer n_;
    int letters_;
};

} // namespace expound
