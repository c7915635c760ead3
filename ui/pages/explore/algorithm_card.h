#pragma once

#include "engine/power/execution/stepper.h"
#include "engine/power/methods/method.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/pseudocode_view.h"

namespace expound::ui {

/// The method's pseudocode with the current line, or its idea and cost.
class AlgorithmCard : public Card {
public:
    /// While `ideaSwitch` is down, the idea stands in place of the pseudocode.
    AlgorithmCard(const Appearance& appearance, QPushButton* ideaSwitch);

    void setMethod(const Method& method);
    void present(const Stepper& stepper);

private:
    PseudocodeView* code_;
    FitText* account_;
};

} // namespace expound::ui
