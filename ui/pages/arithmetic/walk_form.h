#pragma once

#include "engine/teaching/pages/arithmetic_view.h"
#include "ui/kit/page/form.h"
#include "ui/kit/widgets/wrap_layout.h"

namespace expound::ui {

/// The topic, with a field for each of its operands.
class WalkForm : public QWidget {
public:
    /// `backButton` opens the row.
    WalkForm(const Appearance& appearance, Form& form, QWidget* backButton);

private:
    void addOperandField();
    void showOperands();

    const Appearance& appearance_;
    Form& form_;
    const ArithmeticView& view_;
    std::optional<Form::Editor> editor_;
    WrapLayout* row_;
    /// Made when they are first needed.
    std::vector<std::pair<QLineEdit*, Field*>> operands_;
    QWidget* topic_;
    QPushButton* addPair_ = makeButton(phrase("Add a congruence"));
    QPushButton* removePair_ = makeButton(phrase("Remove the last"));
    Field* addPairField_;
    Field* removePairField_;
};

} // namespace expound::ui
