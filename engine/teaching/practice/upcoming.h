#pragma once

#include "engine/power/execution/narration.h"

namespace expound {

/// The step after a stepper's position, which must be from 0 to the last but one.
struct Upcoming {
    explicit Upcoming(const Stepper& stepper)
        : trace(stepper.trace()),
          step(EventReader(trace).operation(trace.steps()[stepper.position()])),
          previous(stepper.step())
    {
    }

    const Event::Power& left() const { return step.operands.front(); }
    const Event::Power& right() const { return step.operands.back(); }
    const Event::Power& made() const { return *step.result; }
    Text rule() const { return phrase("The rule is “%1”.", textIn(step.code)); }
    const Text& reason() const { return textIn(step.sentence); }

    const Trace& trace;
    Event step;
    /// Null before the first step.
    const Event* previous;
};

} // namespace expound
