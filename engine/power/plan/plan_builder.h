#pragma once

#include "engine/power/core/input_error.h"
#include "engine/power/plan/plan.h"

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
    explicit PlanBuilder(const std::vector<Integer>& exponents);

    /// Of the first base.
    const Bits& exponent() const { return bits_; }
    Register base() const { return 0; }
    const std::vector<Integer>& exponents() const { return plan_.exponents; }
    const Partition& partition() const { return plan_.partition; }

    void setPartition(Partition partition) { plan_.partition = std::move(partition); }
    void list(std::initializer_list<const Line*> lines);
    Register addRegister(RegisterRole role, const char* name = "", int index = nowhere);
    Register addVariable(const char* name) { return addRegister(RegisterRole::Variable, name); }

    /// The operations that follow belong to this phase, and to this window and place.
    void enter(Phase phase) { phase_ = phase; }
    void moveTo(int window, int place)
    {
        window_ = window;
        place_ = place;
    }

    void workOn(int digit, int divisor = 0)
    {
        digit_ = static_cast<std::int16_t>(digit);
        divisor_ = static_cast<std::int16_t>(divisor);
    }

    /// The last operation has completed the division that is being worked on.
    void endDivision() { plan_.operations.back().endsDivision = true; }

    void invert(Register target, Register source, const Line& line)
    {
        add(Action::Invert, target, source, source, line);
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
        plan_.operations.push_back(
            {&line, target, left, right, window_, place_, action, phase_, false, digit_, divisor_});
    }

    Bits bits_;
    Plan plan_;
    std::int16_t digit_ = 0;
    std::int16_t divisor_ = 0;
    Phase phase_ = Phase::Main;
    int window_ = nowhere;
    int place_ = nowhere;
};

} // namespace expound
