#pragma once

#include "engine/labs/analysis/digit_search.h"
#include "engine/labs/leakage/outcome.h"

namespace expound {

// What the analyses share that guess the exponent a digit at a time.

void requireGuessableMethod(const MethodSpec& tuned);

/// A replica of the device is kept for each run, and tries each guess.
Effort guessingEffort(const MethodSpec& tuned, const RunSize& run);

class GuessingOutcome : public Outcome {
public:
    using Outcome::Outcome;

    Text headline() const override;
    Text explanation() const override;
    Record record() const override { return key_.record(); }
    const RecoveredKey* key() const override { return &key_; }

protected:
    /// Ends a derived class's constructor.
    void conclude(const Trial& trial, Recovery recovery);
    const Recovery& recovery() const { return recovery_; }

    /// Empty unless the method's sequence is the same for every key.
    Text remarkOnRegularity() const;
    Figure scoresFigure(const Text& scoreTitle, int decimals) const;

private:
    Text finding() const override;
    virtual Text whyItSucceeds() const = 0;
    /// Where no blinding is the cause.
    virtual Text whyItFails() const = 0;

    Recovery recovery_;
    RecoveredKey key_;
};

} // namespace expound
