#include "engine/power/chains/addition_chain.h"

#include "engine/power/chains/chain_builder.h"
#include "engine/power/core/limits.h"
#include "engine/power/core/number_parser.h"
#include "engine/power/core/unicode.h"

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

Integer sumByIndices(const std::string& token, const std::vector<Integer>& earlier)
{
    const std::size_t second = std::min(token.find('@', 1), token.size() - 1);
    const auto elementAt = [&](const std::string& index) -> const Integer& {
        return earlier[parseNumberBetween(index, phrase("The index after @"), 0,
                                          static_cast<int>(earlier.size()) - 1)];
    };
    Integer sum = elementAt(token.substr(1, second - 1)) + elementAt(token.substr(second + 1));
    if (bitLength(sum) > limits::numberBits) {
        throw InputError(phrase("The chain passes the limit of %1 bits.", limits::numberBits),
                         Culprit::Method);
    }
    return sum;
}

} // namespace

std::vector<Integer> elementsOf(const AdditionChain& chain)
{
    std::vector<Integer> elements{1};
    for (const Summands& summands : chain) {
        elements.push_back(elements[summands.larger] + elements[summands.smaller]);
    }
    return elements;
}

AdditionChain ascending(const AdditionChain& chain)
{
    ChainBuilder builder;
    std::vector<ChainBuilder::Element> elements{ChainBuilder::one};
    for (const Summands& summands : chain) {
        elements.push_back(builder.add(elements[summands.larger], elements[summands.smaller]));
    }
    return builder.finish(elements.back());
}

std::string writeChain(const std::vector<Integer>& elements)
{
    constexpr int mostBitsWritten = 64;
    std::string text = "1";
    for (std::size_t i = 1; const Summands& summands : chainThrough(elements)) {
        const Integer& element = elements[i++];
        text += bitLength(element) <= mostBitsWritten
                    ? formula("-%1", element.str()).plain()
                    : formula("-@%1@%2", summands.larger, summands.smaller).plain();
    }
    return text;
}

std::string straightLineCode(const AdditionChain& chain)
{
    std::string code = "t0 = g\n";
    for (std::size_t i = 0; i < chain.size(); ++i) {
        code += formula("t%1 = t%2 * t%3 % n\n", i + 1, chain[i].larger, chain[i].smaller).plain();
    }
    return code + formula("result = t%1 % n\n", chain.size()).plain();
}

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
        const std::string token = toUtf8({begin, end});
        elements.push_back(token.starts_with('@') ? sumByIndices(token, elements)
                                                  : parseNumber(token, Culprit::Method));
        begin = end;
    }
    chainThrough(elements);
    return elements;
}

} // namespace expound
