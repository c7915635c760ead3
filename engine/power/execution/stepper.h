#pragma once

#include "engine/power/execution/event_reader.h"

#include <algorithm>
#include <memory>
#include <vector>

namespace expound {

/// A position in a trace. Everything that it tells depends on the position alone, not on the way there.
///
/// Position K > 0 is the state after K steps. The loads that follow a step are a position of their own, which
/// has that step's number. Position 0 has the loads that come before any step.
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

    bool hasLoadAfter(int position) const;
    bool isAtLoad() const { return isAtLoad_; }
    bool isBeforeLoad() const { return !isAtLoad_ && hasLoadAfter(position_); }
    bool isAtEnd() const { return position_ == last() && !isBeforeLoad(); }

    // Each stops at the ends.
    void seek(int position);
    /// To the loads after that step, or to the step if none follow it.
    void seekThrough(int position);
    void next();
    void previous();

    /// The positions, after and before this one, at which the cutting, the table or a window ends.
    int nextWindowEnd() const;
    int previousWindowEnd() const;

    /// What led to this position: a cut, a step, or loads. At first() there is none.
    const std::vector<Event>& events() const { return *events_; }
    /// The first of them if it is a step, or else null.
    const Event* step() const { return currentStep() ? &events_->front() : nullptr; }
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
    void readEvents();

    std::shared_ptr<const Trace> trace_;
    int position_ = 0;
    bool isAtLoad_ = false;
    /// Shared, since each view keeps a copy of the stepper.
    std::shared_ptr<const std::vector<Event>> events_;
};

/// Whether two steps belong to the same window, or both to the table.
inline bool inSameGroup(const Operation& a, const Operation& b)
{
    return a.phase == b.phase && a.window == b.window;
}

} // namespace expound
