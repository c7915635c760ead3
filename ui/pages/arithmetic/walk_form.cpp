#include "ui/pages/arithmetic/walk_form.h"

#include "ui/kit/widgets/wrap_layout.h"

namespace expound::ui {

WalkForm::WalkForm(const Appearance& appearance, Form& form, QWidget* backButton)
    : view_(form.inputs<ArithmeticView>())
{
    auto* row = new WrapLayout(appearance, 0.55, this);
    row->add(backButton);
    row->add(form.field(view_.topic));
    for (int number = 1; number <= mostOperandsOfATopic(); ++number) {
        QLineEdit* edit = makeNumberEdit();
        operands_.emplace_back(edit, new Field(appearance, phrase("Operand %1", number), edit, 8));
        row->add(operands_.back().second, 1);
    }
    row->add(form.field(view_.bases, 11), 1);
    row->add(form.field(view_.radix, 8));
    QPushButton* draw = makeButton(phrase("Draw again"));
    row->add(form.shownWhenItApplies(view_.seed, new Field(appearance, {}, draw)));

    form.whenChanged(view_.topic, [this] { showOperands(); });
    const Form::Editor editor = form.bind(view_.operands, [this] { showOperands(); });
    for (std::size_t i = 0; i < operands_.size(); ++i) {
        connect(operands_[i].first, &QLineEdit::textChanged, this, [editor, i](const QString& typed) {
            editor([&](ArithmeticView& view) { view.operands[i] = typed.toStdString(); });
        });
    }
    connect(draw, &QPushButton::clicked, this,
            [&form] { form.edit([](ArithmeticView& view) { view.seed = freshSeed(); }); });
}

void WalkForm::showOperands()
{
    for (std::size_t i = 0; const auto& [edit, field] : operands_) {
        field->setVisible(i < view_.operands.size());
        if (i < view_.operands.size()) {
            field->setLabel(view_.topic->operands[i].name);
            showFromStart(edit, view_.operands[i]);
        }
        ++i;
    }
}

} // namespace expound::ui
