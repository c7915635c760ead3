#pragma once

#include "engine/power/arithmetic/limbs.h"

#include <optional>

namespace expound {

/// Multiplication modulo one n, on residues in a form of the back end's own.
///
/// A residue takes size() limbs, and a result may overwrite an operand. An object has scratch space,
/// so it serves one thread. None of this runs in constant time.
class Arithmetic {
public:
    Arithmetic(const Arithmetic&) = delete;
    Arithmetic& operator=(const Arithmetic&) = delete;
    virtual ~Arithmetic() = default;

    const Integer& modulus() const { return modulus_; }
    int size() const { return size_; }

    /// Needs 0 <= value < n.
    virtual void enter(Limb* residue, const Integer& value) = 0;
    /// Gives a value in 0..n-1.
    virtual Integer leave(const Limb* residue) = 0;

    virtual void square(Limb* out, const Limb* a) = 0;
    virtual void multiply(Limb* out, const Limb* a, const Limb* b) = 0;

    /// k, if the residue of x is x·2^k mod n.
    virtual std::optional<int> montgomeryShift() const { return {}; }

protected:
    Arithmetic(Integer modulus, int size) : modulus_(std::move(modulus)), size_(size) {}

private:
    Integer modulus_;
    int size_;
};

} // namespace expound
