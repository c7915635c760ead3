#pragma once

#include "engine/power/execution/stepper.h"
#include "ui/kit/widgets/card.h"

namespace expound::ui {

class StepBadge;

/// What has just happened: the operation, its equation in exponents and in values, and its reason.
class StepCard : public Card {
public:
    explicit StepCard(const Appearance& appearance);

    void present(const Stepper& stepper);
    /// A step's reason often tells what follows, so its line of pseudocode then stands in for it.
    void setFutureHidden(bool hidden) { isFutureHidden_ = hidden; }
    QWidget& equation() const { return *equation_; }

private:
    void presentCut(const Stepper& stepper);
    void presentOperation(const Event& event);

    void presentResidues(const Stepper& stepper);

    StepBadge* badge_;
    FitText* equation_;
    FitText* reason_;
    FitText* values_;
    FitText* detail_;
    FitText* residues_;
    bool isFutureHidden_ = false;
};

} // namespace expound::ui
