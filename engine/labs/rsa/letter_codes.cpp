#include "engine/labs/rsa/letter_codes.h"

#include "engine/labs/rsa/number_list.h"
#include "engine/power/core/input_error.h"
#include "engine/power/core/unicode.h"

#include <algorithm>

namespace expound {

namespace {

/// At least one: under a small n, the letters that are used may still fit.
int lettersThatAlwaysFit(const LetterCode& code, const Integer& n)
{
    const int highest = code.alphabet.empty() ? code.radix - 1 : static_cast<int>(code.alphabet.size()) - 1;
    int letters = 0;
    for (Integer largest = highest; largest < n; largest = largest * code.radix + highest) {
        ++letters;
    }
    return std::max(1, letters);
}

} // namespace

const std::vector<LetterCode>& letterCodes()
{
    constexpr std::string_view withSpace = " ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    static const std::vector<LetterCode> all{
        {"a0", formula("A = 00"), phrase("Each letter becomes two digits, from A = 00 to Z = 25."),
         withSpace.substr(1), 100, 'X'},
        {"a1", formula("A = 01"),
         phrase("Each letter becomes two digits, from A = 01 to Z = 26, and a space 00."), withSpace, 100,
         ' '},
        {"base26", phrase("Base 26"), phrase("The letters are digits in base 26, from A = 0 to Z = 25."),
         withSpace.substr(1), 26, 'X'},
        {"ascii",
         formula("ASCII"),
         phrase("The letters' ASCII codes, such as A = 65, are digits in base 256."),
         {},
         256,
         ' '},
    };
    return all;
}

LetterBlocks::LetterBlocks(const Spelling& spelling, Integer n)
    : code_(*spelling.code),
      n_(std::move(n)),
      letters_(spelling.letters.value_or(lettersThatAlwaysFit(code_, n_)))
{
    // One more letter may still fit, if it is early in the alphabet.
    if (const int fitting = lettersThatAlwaysFit(code_, n_); letters_ > fitting + 1) {
        throw InputError(plural(fitting, "Below n = %2, a block has room for %1 letter, not for %3.",
                                "Below n = %2, a block has room for %1 letters, not for %3.", n_, letters_));
    }
}

std::string LetterBlocks::signsOf(std::string_view text) const
{
    if (code_.alphabet.empty()) {
        return std::string(text);
    }
    std::string signs;
    for (const char32_t typed : toUtf32(text)) {
        if (isInvisible(typed)) {
            continue;
        }
        const char sign = isLetter(typed)                        ? static_cast<char>(typed & ~0x20U)
                          : isSpace(typed) || isLineBreak(typed) ? ' '
                                                                 : '?';
        if (code_.alphabet.find(sign) == std::string_view::npos) {
            throw InputError(
                sign == ' '
                    ? phrase("The code %1 has no space; leave the spaces out, or use the code a1 or ascii.",
                             code_.id)
                    : phrase(
                          "The code %1 has only the letters A to Z, and not %2; leave that out, or use the "
                          "code ascii.",
                          code_.id, inQuotes(toUtf8({&typed, 1}))));
        }
        signs += sign;
    }
    return signs;
}

std::vector<std::string> LetterBlocks::groupsOf(std::string_view text) const
{
    const std::string signs = signsOf(text);
    if (signs.empty()) {
        throw InputError(phrase("The text is empty; write a word, such as MATH."));
    }
    if ((std::ssize(signs) - 1) / letters_ >= mostListedBlocks) {
        throw InputError(phrase("The list is longer than the limit of %1 blocks.", mostListedBlocks));
    }
    std::vector<std::string> groups;
    for (std::size_t at = 0; at < signs.size(); at += letters_) {
        groups.push_back(signs.substr(at, letters_));
    }
    groups.back().resize(letters_, code_.filler);
    return groups;
}

Integer LetterBlocks::valueOf(std::string_view group) const
{
    Integer value;
    for (const char sign : group) {
        value *= code_.radix;
        value += code_.alphabet.empty() ? static_cast<unsigned char>(sign) : code_.alphabet.find(sign);
    }
    return value;
}

std::vector<Integer> LetterBlocks::blocksOf(std::string_view text) const
{
    std::vector<Integer> blocks;
    for (const std::string& group : groupsOf(text)) {
        if (blocks.emplace_back(valueOf(group)) >= n_) {
            throw InputError(
                phrase("%1 becomes %2, which is not below n = %3; %4", inQuotes(group), blocks.back(), n_,
                       letters_ > 1 ? phrase("put fewer letters in a block, or use a larger key.")
                                    : phrase("use a larger key.")));
        }
    }
    return blocks;
}

std::string LetterBlocks::groupOf(Integer block, Text& fault) const
{
    // A zero byte is no letter, so a block of bytes may be shorter than the others.
    const int leastLetters = code_.alphabet.empty() ? 0 : letters_;
    std::string group;
    for (; block != 0 || std::ssize(group) < leastLetters; block /= code_.radix) {
        const auto value = Integer(block % code_.radix).convert_to<std::size_t>();
        if (code_.alphabet.empty()) {
            group += static_cast<char>(value);
        } else if (value < code_.alphabet.size()) {
            group += code_.alphabet[value];
        } else {
            group += '?';
            fault = phrase("%1 is no letter in the code %2", value, code_.id);
        }
    }
    if (fault.empty() && std::ssize(group) > letters_ && !code_.alphabet.empty()) {
        fault = plural(letters_, "that is too large for %1 letter", "that is too large for %1 letters");
    }
    std::ranges::reverse(group);
    return group;
}

LetterBlocks::Reading LetterBlocks::read(const std::vector<Integer>& blocks) const
{
    Reading reading;
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        Text fault;
        reading.text += groupOf(blocks[i], fault);
        if (reading.fault.empty() && !fault.empty()) {
            reading.fault = phrase("Block %1 decrypts to %2, and %3. The key, the code or the length of a "
                                   "block is not the one that was used.",
                                   i + 1, blocks[i], fault);
        }
    }
    reading.text = toUtf8(toUtf32(reading.text));
    return reading;
}

} // namespace expound
