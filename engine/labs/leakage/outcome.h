#pragma once

#include "engine/labs/leakage/experiment.h"
#include "engine/labs/leakage/read_trace.h"

namespace expound {

/// What an experiment found. Each analysis derives its own, which holds its findings and words them.
class Outcome {
public:
    explicit Outcome(const Trial& trial);
    virtual ~Outcome() = default;

    const Experiment& experiment() const { return experiment_; }
    /// With every parameter set.
    const MethodSpec& method() const { return method_; }
    /// The mean time of a run, as a multiple of that with no defence.
    double timeCost() const { return timeCost_; }

    /// "128 of 128 bits", or "max |t| = 31.2"
    virtual Text headline() const = 0;
    /// What was found, and what the defences cost.
    Text result() const;
    /// Why it came out so. A failure is never called safety.
    virtual Text explanation() const = 0;
    virtual Record record() const = 0;

    // Which of these an outcome has follows from its analysis's traits.

    /// Null for Finds::NoKey.
    virtual const RecoveredKey* key() const { return nullptr; }
    /// For Evidence::OneTrace.
    virtual std::shared_ptr<const ReadTrace> trace() const { return nullptr; }
    /// For Evidence::ManyRuns, three at most. Some take further runs of the device. Throws Cancelled.
    virtual std::vector<Figure> figures(const Progress&) const { return {}; }
    /// For DigitView::OneDigit: how many digits there are to choose from.
    virtual int digitsToShow() const { return 0; }

private:
    /// The first sentence of the result.
    virtual Text finding() const = 0;

    Experiment experiment_;
    MethodSpec method_;
    double timeCost_ = 1;
};

/// Throws InputError and Cancelled.
std::shared_ptr<const Outcome> runExperiment(const Experiment& experiment, const Progress& progress = {});

} // namespace expound
