#pragma once

#include "engine/power/arithmetic/arithmetic.h"

namespace expound {

/// What all Montgomery back ends share: x is held as x·R mod n, where R =
/// 2^(digitBits·digits).
///
/// The product of two such residues has one factor R too many, and dividing by
/// R, a power of 2, takes the place of dividing by n. A residue may exceed n,
/// and a digit its radix, by a little.
class MontgomeryForm : public Arithmetic {
public:
    void enter(Limb* residue, const Integer& value) final;
    Integer leave(const Limb* residue) final;
    std::optional<int> montgomeryShift() const final { return digitBits_ * digits_; }

protected:
    /// Needs an odd n. A residue has `size` limbs, each holding one digit.
    MontgomeryForm(const Integer& n, int digitBits, int digits, int size);

    int digitBits() const { return digitBits_; }
    int digits() const { return digits_; }
    Limbs digitsOf(const Integer& x) const;
    const Limb* n() const { return n_.data(); }
    /// −1/n modulo the radix. A digit times this is the multiple of n that
    /// cancels that digit.
    Limb negativeInverse() const { return negativeInverse_; }

private:
    int digitBits_;
    int digits_;
    Limbs n_;
    Limb negativeInverse_;
    Limbs one_;
    Limbs plain_;
};

} // namespace expound
