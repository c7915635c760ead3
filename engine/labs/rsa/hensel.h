#pragma once

#include "engine/labs/rsa/fixed_power.h"

namespace expound {

/// Hensel's lifting: one step of Newton's method turns an e-th root modulo p into one modulo p².
class Hensel {
public:
    struct Step {
        /// root^(e−1) mod p²
        Integer s;
        Integer lifted;
    };

    Hensel(const Integer& p, const Integer& e, const Backend* backend)
        : p_(p), e_(e), power_(e - 1, p * p, backend)
    {
    }

    /// Needs root^e ≡ c modulo p. Throws an InputError if c has no root modulo p².
    Step lift(const Integer& root, const Integer& c) const;

    /// What gives s.
    const FixedPower& power() const { return power_; }

private:
    Integer p_;
    Integer e_;
    FixedPower power_;
};

} // namespace expound
