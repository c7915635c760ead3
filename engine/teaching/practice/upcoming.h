#pragma once

#include "engine/power/execution/narration.h"

namespace expound {

/// The step after a stepper's position, which must be from 0 to the last but one.
struct Upcoming {
    explicit Upcoming(const Stepper& stepper)
        : trace(stepper.trace()),
          index(trace.steps()[stepper.position()]),
          operation(trace.plan().operations[index]),
          previous(stepper.currentStep() ? &trace.plan().operations[*stepper.currentStep()] : nullptr)
    {
    }

    ValueId left() const { return trace.dataflow().leftOf(index); }
    ValueId right() const { return trace.dataflow().rightOf(index); }
    Text targetName() const { return registerName(trace, operation.target, index); }
    Text rule() const { return phrase("The rule is “%1”.", operation.line->code); }

    const Trace& trace;
    int index;
    const Operation& operation;
    /// Null before the first step.
    const Operation* previous;
};

} // namespace expound
