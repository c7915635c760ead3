#pragma once

#include "engine/labs/walkthrough/topics.h"
#include "engine/teaching/lesson/view.h"
#include "ui/kit/widgets/field.h"

namespace expound::ui {

/// The topic, with a field for each of its operands.
class WalkForm : public QWidget {
    Q_OBJECT

public:
    /// `backButton` opens the row.
    WalkForm(const Appearance& appearance, QWidget* backButton);

    ArithmeticView view() const;
    void load(const ArithmeticView& view);
    const Topic& topic() const { return topics()[topic_->currentIndex()]; }

signals:
    void edited();

private:
    void showTopic();

    QComboBox* topic_ = makeChoice(phrase("Topic"));
    std::vector<std::pair<QLineEdit*, Field*>> operands_;
    QLineEdit* bases_ = makeNumberEdit(phrase("random"));
    QLineEdit* radix_ = makeNumberEdit(formula("10"));
    Field* basesField_;
    Field* radixField_;
    Field* drawField_;
    Seed seed_ = 1;
};

} // namespace expound::ui
