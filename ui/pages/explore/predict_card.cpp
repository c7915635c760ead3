#include "ui/pages/explore/predict_card.h"

#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/field.h"

#include <QShortcut>

namespace expound::ui {

PredictCard::PredictCard(const Appearance& appearance, Player& player)
    : Card(appearance, phrase("Predict")),
      player_(player),
      question_(new FitText(appearance, plainText(phrase("Question")),
                            {.ems = 1.4, .weight = QFont::DemiBold, .lines = 1, .leastWidthEms = 26})),
      feedback_(new FitText(appearance, plainText(phrase("Feedback")),
                            {.ems = 1.1, .alignment = Qt::AlignLeft | Qt::AlignTop, .lines = 3}))
{
    addItems(kind_, predictions(), &PredictionInfo::name);
    addItems(difficulty_, difficulties(), &DifficultyInfo::name);
    for (QComboBox* choice : {kind_, difficulty_}) {
        choice->setProperty("look", "small");
        addControl(choice);
        connect(choice, &QComboBox::currentIndexChanged, this, &PredictCard::resetScore);
    }
    QPushButton* another = makeButton(phrase("New problem"), Look::Small);
    addControl(another);
    body().addWidget(question_);
    body().addWidget(hiddenWhenBare(makeAnswerRow(appearance)));
    body().addWidget(hiddenWhenBare(feedback_), 1);

    connect(another, &QPushButton::clicked, this, &PredictCard::problemWanted);
    connect(kind_, &QComboBox::currentIndexChanged, this, &PredictCard::predictionChosen);
    connect(typed_, &QLineEdit::returnPressed, this, &PredictCard::checkTyped);
    connect(check_, &QPushButton::clicked, this, &PredictCard::checkTyped);
    connect(hint_, &QPushButton::clicked, this, [this] {
        if (isAsking()) {
            feedback_->setText(hintAt(prediction(), *stepper_));
        }
    });
    connect(reveal_, &QPushButton::clicked, this, [this] {
        if (isAsking()) {
            count(false);
            player_.perform(Move::Next);
        }
    });
}

QWidget* PredictCard::makeAnswerRow(const Appearance& appearance)
{
    QBoxLayout* row = makeRow(appearance, 0.5);
    for (const auto& [action, name] : {std::pair(Action::Square, phrase("Square (S)")),
                                       {Action::Multiply, phrase("Multiply (M)")},
                                       {Action::Invert, phrase("Invert (I)")}}) {
        QPushButton* button = operations_[action] = makeButton(name, Look::Primary);
        const auto answer = [this, chosen = action] {
            if (isAsking()) {
                mark(markOperation(*stepper_, chosen));
            }
        };
        connect(button, &QPushButton::clicked, this, answer);
        new QShortcut(QKeySequence(QString(letterOf(action))), button, this, answer);
        row->addWidget(button, 1);
    }
    typed_->setAccessibleName(plainText(phrase("Your answer")));
    row->addWidget(typed_, 1);
    row->addWidget(check_);
    row->addWidget(hint_);
    row->addWidget(reveal_);
    return widgetWith(row);
}

void PredictCard::setPrediction(PredictionKind prediction)
{
    const QSignalBlocker blocker(this);
    kind_->setCurrentIndex(static_cast<int>(prediction));
}

void PredictCard::present(const Stepper& stepper)
{
    const bool isSameRun = stepper_ && stepper_->sharedTrace() == stepper.sharedTrace();
    // The cuts and the steps are separate rounds of questions.
    const bool isSameRound = isSameRun && (stepper_->position() < 0) == (stepper.position() < 0);
    firstUnseen_ = isSameRound ? std::max(firstUnseen_, stepper.position()) : stepper.position();
    stepper_ = stepper;
    ask();
}

Text PredictCard::whyNoQuestion() const
{
    if (prediction() == PredictionKind::Cut) {
        return stepper_->first() == 0 ? phrase("This method cuts no windows; press New problem.")
                                      : phrase("The exponent is cut.");
    }
    return stepper_->position() < 0                   ? phrase("The steps begin once the exponent is cut.")
           : stepper_->position() == stepper_->last() ? phrase("That was the last step.")
                                                      : phrase("A product needs a modulus to have values.");
}

void PredictCard::ask()
{
    const bool asks = hasQuestion(prediction(), *stepper_);
    const bool isTyped = prediction() != PredictionKind::Operation;
    question_->setText(asks ? questionAt(prediction(), *stepper_) : whyNoQuestion());
    feedback_->setText({});
    typed_->clear();
    for (const auto& [action, button] : operations_) {
        button->setVisible(!isTyped &&
                           (action != Action::Invert || stepper_->trace().tally().all().inversions > 0));
        button->setEnabled(asks);
    }
    for (QWidget* control : std::initializer_list<QWidget*>{typed_, check_}) {
        control->setVisible(isTyped);
    }
    for (QPushButton* button : {check_, hint_, reveal_}) {
        button->setEnabled(asks);
    }
}

void PredictCard::checkTyped()
{
    try {
        if (isAsking()) {
            mark((prediction() == PredictionKind::Cut ? markCut : markValue)(*stepper_, textOf(typed_)));
        }
    } catch (const InputError& error) {
        feedback_->setText(error.message());
    }
}

void PredictCard::answerCutAt(int place)
{
    if (isAsking() && !bitsUpTo(*stepper_, place).empty()) {
        typed_->setText(QString::fromStdString(bitsUpTo(*stepper_, place)));
        checkTyped();
    }
}

void PredictCard::mark(const Marking& marking)
{
    count(marking.isRight);
    if (marking.isRight) {
        player_.perform(Move::Next);
    }
    typed_->selectAll();
    feedback_->setText(marking.isRight ? phrase("✓ Right.") : phrase("✗ Not so. %1", marking.explanation));
}

void PredictCard::resetScore()
{
    asked_ = right_ = 0;
    setRemark({});
}

void PredictCard::count(bool isRight)
{
    if (stepper_->position() >= firstUnseen_) {
        firstUnseen_ = stepper_->position() + 1;
        right_ += isRight ? 1 : 0;
        setRemark({}, phrase("score %1 of %2", right_, ++asked_));
    }
}

std::optional<Problem> PredictCard::drawProblem(const MethodSpec& method)
{
    try {
        return handProblem(method, static_cast<Difficulty>(difficulty_->currentIndex()), random_);
    } catch (const InputError& error) {
        feedback_->setText(error.message());
        return {};
    }
}

} // namespace expound::ui
