#include "ui/pages/arithmetic/walk_form.h"

#include "engine/core/input_error.h"
#include "engine/core/number_parser.h"
#include "ui/state/qt_text.h"
#include "ui/widgets/wrap_layout.h"

#include <QRegularExpression>

namespace expound::ui {

WalkForm::WalkForm(const Appearance& appearance, QWidget* backButton)
    : basesField_(new Field(appearance, phrase("Bases, such as 2 3 5"), bases_, 11)),
      radixField_(new Field(appearance, phrase("Radix r"), radix_, 8))
{
    for (const Topic& listed : topics()) {
        topic_->addItem(plainText(listed.name));
    }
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
    setTopic(findTopic("multiply"));
}

void WalkForm::setTopic(const Topic& topic)
{
    topic_->setCurrentIndex(static_cast<int>(&topic - topics().data()));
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

void WalkForm::open(const WalkRequest& request)
{
    {
        const QSignalBlocker blocker(this);
        setTopic(findTopic(request.topic));
        for (std::size_t i = 0; i < request.operands.size(); ++i) {
            operands_[i].first->setText(QString::fromStdString(request.operands[i].str()));
            operands_[i].first->setCursorPosition(0);
        }
        bases_->clear();
        radix_->setText(request.fittingRadix() == mostRadix ? "2^32"
                                                            : QString::number(request.fittingRadix()));
    }
    emit edited();
}

std::function<Walkthrough(const Progress&)> WalkForm::runner() const
{
    QStringList typed;
    for (std::size_t i = 0; i < topic().operands.size(); ++i) {
        typed += operands_[i].first->text();
    }
    if (topic().kind == Topic::Kind::PrimalityTest) {
        typed += bases_->text().split(QRegularExpression("[\\s,;]+"), Qt::SkipEmptyParts);
    }
    const std::string radix = topic().kind == Topic::Kind::OnDigits ? radix_->text().toStdString() : "";
    return [&chosen = topic(), typed, radix, seed = seed_](const Progress& progress) {
        Operands numbers;
        for (const QString& text : typed) {
            try {
                numbers.push_back(parseNumber(text.toStdString()));
            } catch (const InputError& error) {
                throw InputError(formula("%1: %2",
                                         numbers.size() < chosen.operands.size()
                                             ? Text(chosen.operands[numbers.size()].name)
                                             : phrase("A base"),
                                         error.message()));
            }
        }
        return chosen.run(numbers, isBlank(radix) ? 10 : parseRadix(radix), seed, progress);
    };
}

} // namespace expound::ui
