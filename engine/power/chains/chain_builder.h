#pragma once

#include "engine/power/chains/addition_chain.h"

#include <map>
#include <set>

namespace expound {

/// Collects sums in any order. A number that is made twice is kept once.
class ChainBuilder {
public:
    /// An element, by its index. `one` is there from the start.
    using Element = int;
    static constexpr Element one = 0;

    /// A part of a sum: element·2^shift.
    struct Term {
        Element element;
        int shift;
    };

    ChainBuilder() { values_.push_back(&indices_.emplace(1, one).first->first); }

    const Integer& valueOf(Element element) const { return *values_[element]; }
    /// Needs the number to have been made.
    Element elementOf(const Integer& value) const { return indices_.at(value); }

    Element add(Element a, Element b);
    Element doubled(Element element, int times);
    /// By Horner's rule. The terms come with the largest shift first.
    Element sumOf(const std::vector<Term>& terms);
    /// Makes each of a set of numbers in which every one but 1 is a sum of two others.
    void addSequence(const std::set<int>& sequence);

    /// The elements that `last` needs, in ascending order.
    AdditionChain finish(Element last) const;

private:
    std::map<Integer, Element> indices_;
    std::vector<const Integer*> values_;
    std::vector<Summands> summands_{{one, one}};
};

} // namespace expound
