#include "engine/power/chains/chain_builder.h"

#include "engine/power/chains/addition_sequence.h"

namespace expound {

ChainBuilder::Element ChainBuilder::add(Element a, Element b)
{
    const auto [entry, isNew] =
        indices_.emplace(valueOf(a) + valueOf(b), static_cast<Element>(values_.size()));
    if (isNew) {
        values_.push_back(&entry->first);
        summands_.push_back(valueOf(a) < valueOf(b) ? Summands{b, a} : Summands{a, b});
    }
    return entry->second;
}

ChainBuilder::Element ChainBuilder::doubled(Element element, int times)
{
    for (int i = 0; i < times; ++i) {
        element = add(element, element);
    }
    return element;
}

ChainBuilder::Element ChainBuilder::sumOf(const std::vector<Term>& terms)
{
    Element sum = terms.front().element;
    for (std::size_t i = 1; i < terms.size(); ++i) {
        sum = add(doubled(sum, terms[i - 1].shift - terms[i].shift), terms[i].element);
    }
    return doubled(sum, terms.back().shift);
}

void ChainBuilder::addSequence(const std::set<int>& sequence)
{
    for (auto number = sequence.upper_bound(1); number != sequence.end(); ++number) {
        const int larger = largerSummand(sequence, *number);
        add(elementOf(larger), elementOf(*number - larger));
    }
}

AdditionChain ChainBuilder::finish(Element last) const
{
    std::vector<bool> isNeeded(values_.size());
    isNeeded[last] = true;
    for (Element element = last; element > one; --element) {
        if (isNeeded[element]) {
            isNeeded[summands_[element].larger] = isNeeded[summands_[element].smaller] = true;
        }
    }
    AdditionChain chain;
    std::vector<int> position(values_.size());
    for (const auto& [value, element] : indices_) {
        if (element != one && isNeeded[element]) {
            chain.push_back({position[summands_[element].larger], position[summands_[element].smaller]});
            position[element] = static_cast<int>(chain.size());
        }
    }
    return chain;
}

} // namespace expound
