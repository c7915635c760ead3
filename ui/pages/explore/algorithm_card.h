#pragma once

#include "engine/power/execution/stepper.h"
#include "engine/power/problem/problem.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/pseudocode_view.h"
#include "ui/pages/explore/roomy_text.h"

namespace expound::ui {

/// The method's pseudocode with the current line, or its idea, its cost and its symbols.
class AlgorithmCard : public Card {
public:
    /// While `ideaSwitch` is down, the idea stands in place of the pseudocode.
    AlgorithmCard(const Appearance& appearance, QPushButton* ideaSwitch);

    void describe(const Solution& solution);
    void present(const Stepper& stepper);

private:
    PseudocodeView* code_;
    RoomyText* account_;
};

} // namespace expound::ui
