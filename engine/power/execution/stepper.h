#pragma once

#include "engine/power/execution/trace.h"

#include <memory>
#include <variant>

namespace expound {

struct WindowCut {
    int window;
    bool operator==(const WindowCut&) const = default;
};
struct Squared {
    int operation;
    bool operator==(const Squared&) const = default;
};
struct Multiplied {
    int operation;
    bool operator==(const Multiplied&) const = default;
};
struct Inverted {
    int operation;
    bool operator==(const Inverted&) const = default;
};
struct Loaded {
    int operation;
    bool operator==(const Loaded&) const = default;
};
struct EntryStored {
    Register entry;
    bool operator==(const EntryStored&) const = default;
};
struct EntryRead {
    Register entry;
    bool operator==(const EntryRead&) const = default;
};
struct Finished {
    bool operator==(const Finished&) const = default;
};

using Event =
    std::variant<WindowCut, Squared, Multiplied, Inverted, Loaded, EntryStored, EntryRead, Finished>;
using Events = std::vector<Event>;

/// A position in a trace. Everything that it tells depends on the position alone, not on the way there.
///
/// Position K >= 0 is the state after K steps, and after the free loads that follow the K-th.
/// Before it, first() is the uncut exponent, and each position up to -1 cuts one more window.
class Stepper {
public:
    /// Starts at position 0.
    explicit Stepper(std::shared_ptr<const Trace> trace) : trace_(std::move(trace)) {}

    const Trace& trace() const { return *trace_; }
    const std::shared_ptr<const Trace>& sharedTrace() const { return trace_; }

    int position() const { return position_; }
    int first() const;
    int last() const { return trace_->stepCount(); }

    // Each stops at the ends, and returns the events of the position that it reaches.
    Events seek(int position);
    Events next() { return seek(position_ + 1); }
    Events previous() { return seek(position_ - 1); }

    /// The positions, after and before this one, at which the cutting, the table or a window ends.
    int nextWindowEnd() const;
    int previousWindowEnd() const;

    Events events() const;

    /// How many windows are cut, and whether one is among them.
    int windowsCut() const;
    bool isCut(int window) const;

    int stepsDone() const { return std::max(position_, 0); }
    int operationsDone() const;
    /// The operation that is this position's step.
    std::optional<int> currentStep() const;
    /// The operation that shows where the scan is: the step, or else the first load after it that has a
    /// window.
    const Operation* scanOperation() const;

private:
    bool endsWindow(int position) const;
    int windowOfCut(int ordinal) const;

    std::shared_ptr<const Trace> trace_;
    int position_ = 0;
};

/// Whether two steps belong to the same window, or both to the table.
inline bool inSameGroup(const Operation& a, const Operation& b)
{
    return a.phase == b.phase && a.window == b.window;
}

} // namespace expound
