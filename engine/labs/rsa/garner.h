#pragma once

#include "engine/power/core/integer.h"

#include <vector>

namespace expound {

/// Garner's form of the Chinese remainder theorem: finds m from its residues r_i modulo n_i.
class Garner {
public:
    /// Once one more residue has been joined: m = the m before + h · the product of the earlier moduli.
    struct Step {
        Integer h;
        Integer m;
    };

    /// No two moduli may share a factor.
    explicit Garner(const std::vector<Integer>& moduli);

    /// One step for each residue after the first. The last step's m is the answer.
    std::vector<Step> join(const std::vector<Integer>& residues) const;

    /// The length of the inverses that it keeps.
    int coefficientBits() const;

private:
    struct Modulus {
        Integer n;
        Integer earlierProduct;
        /// The inverse of that product modulo n.
        Integer coefficient;
    };

    /// All but the first.
    std::vector<Modulus> further_;
};

} // namespace expound
