#pragma once

#include "engine/teaching/pages/arithmetic_view.h"
#include "ui/kit/page/form.h"

namespace expound::ui {

/// The topic, with a field for each of its operands.
class WalkForm : public QWidget {
public:
    /// `backButton` opens the row.
    WalkForm(const Appearance& appearance, Form& form, QWidget* backButton);

private:
    void showOperands();

    const ArithmeticView& view_;
    std::vector<std::pair<QLineEdit*, Field*>> operands_;
};

} // namespace expound::ui
