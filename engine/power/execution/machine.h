#pragma once

#include "engine/power/arithmetic/arithmetic.h"
#include "engine/power/plan/plan.h"

#include <algorithm>

namespace expound {

/// The registers of one plan, filled with residues of one back end.
class Machine {
public:
    Machine(const Plan& plan, Arithmetic& arithmetic)
        : arithmetic_(arithmetic), stride_(arithmetic.size()), memory_(plan.registers.size() * stride_)
    {
    }

    /// Takes any integer, and reduces it.
    void set(Register reg, const Integer& value)
    {
        arithmetic_.enter(residueIn(reg), reduced(value, arithmetic_.modulus()));
    }
    void setBases(const std::vector<Integer>& bases)
    {
        for (Register reg = 0; reg < std::ssize(bases); ++reg) {
            set(reg, bases[reg]);
        }
    }
    Integer valueIn(Register reg) { return arithmetic_.leave(residueIn(reg)); }
    Limb* residueIn(Register reg) { return memory_.data() + reg * stride_; }

    /// Throws InputError if an inverse does not exist.
    void run(const Operation& operation)
    {
        Limb* target = residueIn(operation.target);
        switch (operation.action) {
        case Action::Square: return arithmetic_.square(target, residueIn(operation.left));
        case Action::Multiply:
            return arithmetic_.multiply(target, residueIn(operation.left), residueIn(operation.right));
        case Action::Invert:
            return set(operation.target, inverse(valueIn(operation.left), arithmetic_.modulus()));
        case Action::LoadOne: return set(operation.target, 1);
        case Action::Load: std::copy_n(residueIn(operation.left), stride_, target);
        }
    }

    void run(std::span<const Operation> operations)
    {
        for (const Operation& operation : operations) {
            run(operation);
        }
    }

private:
    Arithmetic& arithmetic_;
    std::size_t stride_;
    Limbs memory_;
};

/// Runs a plan for one base, and records nothing.
inline Integer execute(const Plan& plan, const Integer& base, Arithmetic& arithmetic)
{
    Machine machine(plan, arithmetic);
    machine.set(0, base);
    machine.run(plan.operations);
    return machine.valueIn(plan.result);
}

} // namespace expound
