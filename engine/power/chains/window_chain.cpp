#include "engine/power/chains/window_chain.h"

#include "engine/power/chains/addition_sequence.h"
#include "engine/power/core/limits.h"

#include <map>

namespace expound {

std::vector<OddTerm> oddTermsFromTop(const Bits& n, int width)
{
    std::vector<OddTerm> terms;
    for (int top = n.size() - 1; top >= 0;) {
        int shift = std::max(0, top - width + 1);
        shift += n.zerosFrom(shift, 1);
        terms.push_back({n.slice(shift, top - shift + 1), shift});
        top = shift - 1 - n.zerosFrom(shift - 1, -1);
    }
    return terms;
}

namespace {

AdditionChain windowChain(const Bits& n, int width)
{
    const std::vector<OddTerm> terms = oddTermsFromTop(n, width);
    std::set<int> values;
    for (const OddTerm& term : terms) {
        values.insert(term.value);
    }

    AdditionChain chain;
    std::map<int, int> indexOf{{1, 0}};
    const AdditionSequence sequence = additionSequence(values);
    for (auto element = std::next(sequence.begin()); element != sequence.end(); ++element) {
        const int larger = largerSummand(sequence, *element);
        chain.push_back({indexOf.at(larger), indexOf.at(*element - larger)});
        indexOf[*element] = static_cast<int>(chain.size());
    }

    // While the running sum is small, the sequence may hold it already.
    int sum = terms.front().value;
    int current = indexOf.at(sum);
    const auto add = [&](int index, int value) {
        sum = std::min(sum + value, 2 * limits::radix);
        if (const auto known = indexOf.find(sum); known != indexOf.end()) {
            current = known->second;
        } else {
            chain.push_back({current, index});
            current = static_cast<int>(chain.size());
        }
    };
    auto next = terms.begin() + 1;
    for (int shift = terms.front().shift - 1; shift >= 0; --shift) {
        add(current, sum);
        if (next != terms.end() && next->shift == shift) {
            add(indexOf.at(next->value), next->value);
            ++next;
        }
    }
    return chain;
}

} // namespace

AdditionChain bestWindowChain(const Bits& n)
{
    AdditionChain best = windowChain(n, 1);
    for (int width = 2; width <= limits::width; ++width) {
        if (AdditionChain chain = windowChain(n, width); chain.size() < best.size()) {
            best = std::move(chain);
        }
    }
    return best;
}

} // namespace expound
