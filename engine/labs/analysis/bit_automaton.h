#pragma once

#include "engine/labs/analysis/known_bits.h"

#include <set>
#include <vector>

namespace expound {

/// The bits shared by all inputs of `count` bits that an automaton accepts, in the order read; none if it
/// accepts none. `next(state, ordinal, bit)` gives the following state, or none to reject. `State::mayEnd()`
/// accepts.
template <class State, class Next>
std::optional<KnownBits> bitsOfAllAccepted(int count, const Next& next)
{
    const auto forEachMove = [&next](int ordinal, const std::set<State>& states, const auto& visit) {
        for (const State& state : states) {
            for (const bool bit : {false, true}) {
                if (const std::optional<State> following = next(state, ordinal, bit)) {
                    visit(state, bit, *following);
                }
            }
        }
    };

    // Forwards, the states that can be reached; then backwards, those of them from which the end can be.
    std::vector<std::set<State>> reached(count + 1);
    reached[0] = {State()};
    for (int i = 0; i < count; ++i) {
        forEachMove(i, reached[i],
                    [&](const State&, bool, const State& following) { reached[i + 1].insert(following); });
    }
    std::set<State> viable = reached[count];
    std::erase_if(viable, [](const State& state) { return !state.mayEnd(); });
    if (viable.empty()) {
        return {};
    }
    KnownBits known(count, unknownBit);
    for (int i = count - 1; i >= 0; --i) {
        std::set<State> before;
        std::set<bool> possible;
        forEachMove(i, reached[i], [&](const State& state, bool bit, const State& following) {
            if (viable.contains(following)) {
                before.insert(state);
                possible.insert(bit);
            }
        });
        if (possible.size() == 1) {
            known[i] = *possible.begin() ? '1' : '0';
        }
        viable = std::move(before);
    }
    return known;
}

} // namespace expound
