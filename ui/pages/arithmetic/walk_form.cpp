#include "ui/pages/arithmetic/walk_form.h"

#include "engine/power/core/index_of.h"
#include "engine/power/core/input_error.h"
#include "engine/power/core/number_parser.h"
#include "engine/teaching/lesson/walks.h"
#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/wrap_layout.h"

#include <QRegularExpression>

namespace expound::ui {

WalkForm::WalkForm(const Appearance& appearance, QWidget* backButton)
    : basesField_(new Field(appearance, phrase("Bases, such as 2 3 5"), bases_, 11)),
      radixField_(new Field(appearance, phrase("Radix r"), radix_, 8))
{
    addItems(topic_, topics(), &Topic::name);
    radixField_->setToolTip(toolTipText(phrase("Any from 2 to 2^32")));
    QPushButton* draw = makeButton(phrase("Draw again"));
    drawField_ = new Field(appearance, {}, draw);

    auto* row = new WrapLayout(appearance, 0.55, this);
    row->add(backButton);
    row->add(new Field(appearance, phrase("Topic"), topic_));
    for (int number = 1; number <= 4; ++number) {
        QLineEdit* edit = makeNumberEdit();
        row->add(
            operands_.emplace_back(edit, new Field(appearance, phrase("Operand %1", number), edit, 8)).second,
            1);
        connect(edit, &QLineEdit::textChanged, this, &WalkForm::edited);
    }
    row->add(basesField_, 1);
    row->add(radixField_);
    row->add(drawField_);

    for (const QLineEdit* edit : {bases_, radix_}) {
        connect(edit, &QLineEdit::textChanged, this, &WalkForm::edited);
    }
    connect(topic_, &QComboBox::currentIndexChanged, this, &WalkForm::showTopic);
    connect(draw, &QPushButton::clicked, this, [this] {
        seed_ = freshSeed();
        emit edited();
    });
    load(exampleWalk(findTopic("multiply")));
}

void WalkForm::showTopic()
{
    {
        const QSignalBlocker blocker(this);
        for (std::size_t i = 0; const auto& [edit, field] : operands_) {
            field->setVisible(i < topic().operands.size());
            if (i < topic().operands.size()) {
                field->setLabel(topic().operands[i].name);
                edit->setText(plainText(topic().operands[i].example));
            }
            ++i;
        }
    }
    basesField_->setVisible(topic().kind == Topic::Kind::PrimalityTest);
    radixField_->setVisible(topic().kind == Topic::Kind::OnDigits);
    drawField_->setVisible(topic().kind >= Topic::Kind::PrimalityTest);
    emit edited();
}

ArithmeticView WalkForm::view() const
{
    ArithmeticView view{
        .topic = &topic(),
        .bases = topic().kind == Topic::Kind::PrimalityTest ? textOf(bases_) : "",
        .radix = topic().kind == Topic::Kind::OnDigits ? textOf(radix_) : "",
        .seed = seed_,
    };
    for (std::size_t i = 0; i < topic().operands.size(); ++i) {
        view.operands.push_back(textOf(operands_[i].first));
    }
    return view;
}

void WalkForm::load(const ArithmeticView& view)
{
    {
        const QSignalBlocker blocker(this);
        topic_->setCurrentIndex(indexOf(topics(), view.topic->id, &Topic::id));
        for (std::size_t i = 0; i < view.operands.size(); ++i) {
            showFromStart(operands_[i].first, view.operands[i]);
        }
        showFromStart(bases_, view.bases);
        showFromStart(radix_, view.radix);
        seed_ = view.seed;
    }
    emit edited();
}

} // namespace expound::ui
