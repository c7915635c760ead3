#include "engine/chains/addition_chain.h"

#include "engine/core/limits.h"
#include "engine/core/number_parser.h"
#include "engine/core/unicode.h"

#include <algorithm>
#include <map>
#include <optional>

namespace expound {
namespace {

std::optional<Summands> findSummands(const Integer& sum, const std::map<Integer, int>& earlier)
{
    if (const auto half = earlier.find(sum / 2); half != earlier.end() && sum % 2 == 0) {
        return Summands{half->second, half->second};
    }
    for (auto larger = std::reverse_iterator(earlier.lower_bound(sum));
         larger != earlier.rend() && 2 * larger->first > sum; ++larger) {
        if (const auto smaller = earlier.find(sum - larger->first); smaller != earlier.end()) {
            return Summands{larger->second, smaller->second};
        }
    }
    return std::nullopt;
}

bool partsElements(char32_t c)
{
    return isSpace(c) || isLineBreak(c) || isOneOf(c, U"-–−,;→>");
}

} // namespace

AdditionChain chainThrough(const std::vector<Integer>& elements)
{
    if (elements.empty() || elements.front() != 1) {
        throw InputError(phrase("A chain starts at 1, as in 1-2-3-5-10-13."), Culprit::Method);
    }
    AdditionChain chain;
    std::map<Integer, int> earlier{{1, 0}};
    for (int index = 1; index < std::ssize(elements); ++index) {
        const std::optional<Summands> summands = findSummands(elements[index], earlier);
        if (!summands) {
            throw InputError(
                phrase("%1 is not the sum of two earlier numbers of the chain; add a number before it.",
                       elements[index]),
                Culprit::Method);
        }
        chain.push_back(*summands);
        earlier[elements[index]] = index;
    }
    return chain;
}

std::vector<Integer> parseChain(std::string_view typed)
{
    const std::u32string text = toUtf32(typed);
    std::vector<Integer> elements;
    for (auto begin = text.begin();
         (begin = std::find_if_not(begin, text.end(), partsElements)) != text.end();) {
        if (elements.size() > limits::planOperations) {
            throw InputError(
                phrase("The chain is too long: the limit is %1 operations.", limits::planOperations),
                Culprit::Method);
        }
        const auto end = std::find_if(begin, text.end(), partsElements);
        elements.push_back(parseNumber(toUtf8({begin, end}), Culprit::Method));
        begin = end;
    }
    chainThrough(elements);
    return elements;
}

} // namespace expound
