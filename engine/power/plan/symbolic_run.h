#pragma once

#include "engine/power/plan/plan.h"

namespace expound {

/// The power of g that an action makes from operands with these powers.
Integer exponentAfter(Action action, const Integer& left, const Integer& right);

/// Runs a plan on exponents in place of values, which needs no modulus.
class SymbolicRun {
public:
    /// Follows the powers of the base in register `base`.
    explicit SymbolicRun(const Plan& plan, Register base = 0) : exponents_(plan.registers.size())
    {
        exponents_[base] = 1;
    }

    void set(Register reg, const Integer& exponent) { exponents_[reg] = exponent; }

    void run(const Operation& operation)
    {
        exponents_[operation.target] =
            exponentAfter(operation.action, exponents_[operation.left], exponents_[operation.right]);
    }

    const Integer& exponentIn(Register reg) const { return exponents_[reg]; }

private:
    std::vector<Integer> exponents_;
};

/// The power of each base in the result. A plan is right if these are its exponents.
std::vector<Integer> reachedExponents(const Plan& plan);

} // namespace expound
