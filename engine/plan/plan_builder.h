#pragma once

#include "engine/core/input_error.h"
#include "engine/plan/plan.h"

#include <initializer_list>

namespace expound {

/// A plan would pass the limit on operations.
class PlanTooLong : public InputError {
public:
    explicit PlanTooLong(const Integer& operations);
    const Integer& operations() const { return operations_; }

private:
    Integer operations_;
};

/// What a method writes its plan with. Each operation names the line of pseudocode that does it.
class PlanBuilder {
public:
    /// For a negative exponent the plan begins by inverting g, so a method only ever sees |e|.
    explicit PlanBuilder(const Integer& exponent);

    const Bits& exponent() const { return bits_; }
    Register base() const { return base_; }
    const Partition& partition() const { return plan_.partition; }

    void setPartition(Partition partition) { plan_.partition = std::move(partition); }
    void list(std::initializer_list<const Line*> lines);
    Register addRegister(RegisterRole role, const char* name = "");
    Register addVariable(const char* name) { return addRegister(RegisterRole::Variable, name); }

    /// The operations that follow belong to this phase, and to this window and place.
    void enter(Phase phase) { phase_ = phase; }
    void moveTo(int window, int place)
    {
        window_ = window;
        place_ = place;
    }

    void square(Register target, Register source, const Line& line)
    {
        add(Action::Square, target, source, source, line);
    }
    void multiply(Register target, Register left, Register right, const Line& line)
    {
        add(Action::Multiply, target, left, right, line);
    }
    void multiplyAsDummy(Register target, Register left, Register right, const Line& line);
    void load(Register target, Register source, const Line& line)
    {
        add(Action::Load, target, source, source, line);
    }
    void loadOne(Register target, const Line& line) { add(Action::LoadOne, target, target, target, line); }

    /// Throws PlanTooLong. A method calls it first if its plan could be far past the limit.
    static void requireRoomFor(const Integer& steps);

    Plan finish(Register result) &&;

private:
    void add(Action action, Register target, Register left, Register right, const Line& line)
    {
        plan_.operations.push_back({&line, target, left, right, window_, place_, action, phase_, false});
    }

    Bits bits_;
    Plan plan_;
    Register base_ = 0;
    Phase phase_ = Phase::Main;
    int window_ = nowhere;
    int place_ = nowhere;
};

} // namespace expound
