#pragma once

#include "engine/power/execution/event_reader.h"

#include <algorithm>
#include <memory>
#include <vector>

namespace expound {

/// A position in a trace. Everything that it tells depends on the position alone, not on the way there.
///
/// Position K >= 0 is the state after K steps, and after the free loads that follow the K-th.
/// Before it, first() is the uncut exponent, and each position up to -1 cuts one more window.
class Stepper {
public:
    /// Starts at position 0.
    explicit Stepper(std::shared_ptr<const Trace> trace);

    const Trace& trace() const { return *trace_; }
    const std::shared_ptr<const Trace>& sharedTrace() const { return trace_; }

    int position() const { return position_; }
    int first() const;
    int last() const { return trace_->stepCount(); }

    // Each stops at the ends.
    void seek(int position);
    void next() { seek(position_ + 1); }
    void previous() { seek(position_ - 1); }

    /// The positions, after and before this one, at which the cutting, the table or a window ends.
    int nextWindowEnd() const;
    int previousWindowEnd() const;

    /// What led to this position: a cut, or a step and the loads after it. At 0 there is no step, and at
    /// first() no cut.
    const std::vector<Event>& events() const { return *events_; }
    /// The first of them if it is a step, or else null.
    const Event* step() const { return position_ > 0 ? &events_->front() : nullptr; }
    /// The first of them that has a window, or null.
    const Event* eventInWindow() const;

    /// How many windows are cut, and whether one is among them.
    int windowsCut() const;
    bool isCut(int window) const;

    int stepsDone() const { return std::max(position_, 0); }
    int operationsDone() const;
    /// The operation that is this position's step.
    std::optional<int> currentStep() const;

private:
    bool endsWindow(int position) const;

    std::shared_ptr<const Trace> trace_;
    int position_ = 0;
    /// Shared, since each view keeps a copy of the stepper.
    std::shared_ptr<const std::vector<Event>> events_;
};

/// Whether two steps belong to the same window, or both to the table.
inline bool inSameGroup(const Operation& a, const Operation& b)
{
    return a.phase == b.phase && a.window == b.window;
}

} // namespace expound
