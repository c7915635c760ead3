#include "engine/labs/rsa/number_list.h"

#include "engine/power/core/input_error.h"
#include "engine/power/core/limits.h"
#include "engine/power/core/number_parser.h"
#include "engine/power/core/unicode.h"

#include <algorithm>

namespace expound {

namespace {

bool isListDash(char32_t c)
{
    return isOneOf(c, U"-\u2010\u2011\u2012\u2013\u2014\u2212");
}

bool partsListItems(char32_t c)
{
    return isSpace(c) || isLineBreak(c) || isOneOf(c, U",;") || isListDash(c);
}

/// Without the brackets or the full stop that a list may have been copied with.
std::u32string bareList(std::string_view typed)
{
    std::u32string text = toUtf32(typed);
    std::erase_if(text, isInvisible);
    std::ranges::replace_if(text, [](char32_t c) { return isSpace(c) || isLineBreak(c); }, U' ');
    text.erase(text.find_last_not_of(U" .") + 1);
    text.erase(0, text.find_first_not_of(U' '));
    for (const std::u32string_view pair : {U"[]", U"{}", U"()"}) {
        if (text.starts_with(pair[0]) && text.find(pair[1]) == text.size() - 1) {
            return text.substr(1, text.size() - 2);
        }
    }
    return text;
}

} // namespace

std::vector<Integer> parseNumberList(std::string_view typed)
{
    if (typed.size() > limits::numberTextBytes) {
        throw InputError(phrase("It is longer than the limit of %1 MiB.", limits::numberTextBytes >> 20));
    }
    const std::u32string text = bareList(typed);
    std::vector<Integer> numbers;
    for (auto start = std::ranges::find_if_not(text, partsListItems); start != text.end();) {
        const auto end = std::find_if(start, text.end(), partsListItems);
        const std::string item = toUtf8(std::u32string(start, end));
        // A dash that touches only the number after it is a sign.
        const auto before = start - text.begin();
        if (before > 0 && isListDash(start[-1]) && (before == 1 || !isListDash(start[-2])) &&
            (before == 1 || partsListItems(start[-2]))) {
            throw InputError(
                phrase("Block %1 is negative, but a block lies between 0 and n − 1; add n to it.",
                       numbers.size() + 1));
        }
        if (std::ssize(numbers) == mostListedBlocks) {
            throw InputError(phrase("The list is longer than the limit of %1 blocks.", mostListedBlocks));
        }
        try {
            numbers.push_back(parseNumber(item));
        } catch (const InputError& error) {
            throw InputError(phrase("Block %1: %2", numbers.size() + 1, error.message()));
        }
        start = std::find_if_not(end, text.end(), partsListItems);
    }
    if (numbers.empty()) {
        throw InputError(phrase("The list is empty; write numbers with spaces or commas between them."));
    }
    return numbers;
}

std::string listedNumbers(const std::vector<Integer>& numbers)
{
    std::string list;
    for (const Integer& number : numbers) {
        list += (list.empty() ? "" : " ") + number.str();
    }
    return list;
}

} // namespace expound
