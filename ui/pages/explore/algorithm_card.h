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
    explicit AlgorithmCard(const Appearance& appearance);

    void setMethod(const Method& method);
    void present(const Stepper& stepper);
    QPushButton& ideaSwitch() const { return *idea_; }

private:
    PseudocodeView* code_;
    FitText* account_;
    QPushButton* idea_ = makeSwitch(phrase("Idea"), Look::Small);
};

} // namespace expound::ui
