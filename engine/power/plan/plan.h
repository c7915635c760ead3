#pragma once

#include "engine/power/core/integer.h"
#include "engine/power/core/text.h"
#include "engine/power/plan/partition.h"

#include <cstdint>
#include <vector>

namespace expound {

inline constexpr int nowhere = -1;

/// An index into Plan::registers.
using Register = int;

enum class RegisterRole {
    Base,     ///< Holds g from the start.
    Variable, ///< Has a name in the pseudocode, and changes.
    Entry,    ///< Written once, and kept for the scan.
    Scratch,  ///< Written once, and needed only to build entries.
    Constant, ///< The table's g^0.
};

struct RegisterInfo {
    RegisterRole role;
    /// A formula. Empty for entries, which are called after the power that they hold.
    const char* name = "";
    /// The name's %1, if it has one.
    int index = nowhere;

    Text text() const { return formula(name, index); }
};

/// Squarings, multiplications and inversions are steps. Loads are free.
enum class Action : std::uint8_t { Square, Multiply, Invert, Load, LoadOne };

constexpr bool isStep(Action action)
{
    return action != Action::Load && action != Action::LoadOne;
}

/// S, M or I for a step.
constexpr char letterOf(Action action)
{
    return action == Action::Square ? 'S' : action == Action::Multiply ? 'M' : 'I';
}

/// A store is a fixed base's: it does not depend on the exponent, so later runs can skip it.
enum class Phase : std::uint8_t { Store, Table, Main };

struct Line;

/// target ← left · right. The actions with one operand have right = left, and LoadOne reads neither.
struct Operation {
    const Line* line;
    Register target;
    Register left;
    Register right;
    /// The window and the place of the exponent being worked on, or `nowhere`.
    int window;
    int place;
    Action action;
    Phase phase;
    /// Done only so that every exponent gives the same sequence; it adds nothing to the result.
    bool dummy;
    /// For the methods that take digits by value: the value being worked on, and what it is divided by.
    std::int16_t digit;
    std::int16_t divisor;
    /// From here on, the window's digit is the remainder of that division.
    bool endsDivision = false;
};

/// Everything that a method does for one exponent. Animation, counts and timings all read this.
struct Plan {
    /// One for each base. Base i is in register i.
    std::vector<Integer> exponents;
    Partition partition;
    std::vector<RegisterInfo> registers;
    std::vector<Operation> operations;
    std::vector<const Line*> pseudocode;
    Register result = 0;
};

/// An operation with the powers of g that it reads and makes, as they would be for |e|.
struct Occasion {
    const Plan& plan;
    const Operation& operation;
    Integer left;
    Integer right;
    Integer made;

    const Window& window() const { return plan.partition.windows[operation.window]; }
    std::string windowLabel() const { return plan.partition.shortLabel(window()); }
};

/// A line of pseudocode. It does one kind of operation at most, and can say why.
struct Line {
    int indent;
    Text code;
    Text (*why)(const Occasion&) = nullptr;
};

} // namespace expound
