#pragma once

#include "engine/power/chains/dictionary.h"
#include "engine/power/core/random.h"

namespace expound {

/// Looks for the dictionary with the shortest chain, by simulated annealing with restarts.
/// The same seed and the same number of trials give the same chain.
class Annealer {
public:
    Annealer(const Integer& n, Seed seed);

    /// Tries one change of the dictionary, and returns whether that gave the best chain so far.
    bool tryChange();

    int bestLength() const { return bestLength_; }
    AdditionChain bestChain() { return chains_.chainWith(best_); }

private:
    int below(std::size_t bound) { return static_cast<int>(random_.word() % bound); }
    int pick(const std::vector<int>& numbers) { return numbers[below(numbers.size())]; }
    void restart();
    void changeSmall(std::vector<int>& small);
    void changeRuns(Dictionary& dictionary);
    void shiftRuns(Dictionary& dictionary, const std::vector<int>& lengths);

    DictionaryChains chains_;
    Random random_;
    int longestRun_ = 0;

    Dictionary current_;
    int currentLength_ = 0;
    Dictionary best_;
    int bestLength_;
    Dictionary trial_;
    int trialsLeft_ = 0;
    int trialsInCooling_ = 0;
};

} // namespace expound
