#pragma once

#include "engine/labs/analysis/device_model.h"

#include <span>

namespace expound {

/// The device's arithmetic: Montgomery multiplication on 32-bit words, with its final subtraction.
/// The device runs it on the secret, and an analysis on its guesses.
class WordMachine {
public:
    /// Needs an odd n.
    explicit WordMachine(const Integer& n);

    int words() const { return static_cast<int>(n_.size()); }

    /// Writes value·R mod n.
    void enter(Word* residue, const Integer& value) const;
    Integer leave(const Word* residue) const;

    /// Register r is at registers[r·words()]. Returns whether the final subtraction was needed.
    bool run(const Operation& operation, Word* registers);

private:
    /// `knownWords` is words(), or 0. The compiler unrolls the loops for a known count.
    template <int knownWords>
    bool multiply(Word* out, const Word* a, const Word* b);

    Integer modulus_;
    Integer inverseOfR_;
    std::vector<Word> n_;
    Word negativeInverse_;
    std::vector<Word> sum_;
};

} // namespace expound
