#include "ui/pages/chains/practice_card.h"

#include "engine/labs/compare/chain_practice.h"
#include "engine/power/core/input_error.h"
#include "engine/power/core/limits.h"
#include "ui/kit/state/qt_text.h"

namespace expound::ui {

PracticeCard::PracticeCard(const Appearance& appearance)
    : Card(appearance, phrase("Your chain")),
      graph_(new ChainGraph(appearance, phrase("Your chain's graph"))),
      status_(new FitText(appearance, plainText(phrase("Your standing")),
                          {.ems = 1.15, .weight = QFont::Medium, .lines = 2}))
{
    const auto addButton = [this](const Text& name, const std::function<void()>& action) {
        QPushButton* button = makeButton(name, Look::Small);
        addControl(button);
        connect(button, &QPushButton::clicked, this, action);
    };
    addButton(phrase("Undo"),
              [this] { setOwn({own_.begin(), own_.end() - (own_.size() > 1 && !picked_ ? 1 : 0)}); });
    addButton(phrase("Hint"), [this] { status_->setText(survey_ ? hintFor(own_, *survey_) : Text()); });
    addButton(phrase("Start again"), [this] { setOwn({1}); });
    addButton(phrase("Step through yours"), [this] { emit exploreRequested(own_); });

    body().addWidget(graph_, 1);
    body().addWidget(status_);
    body().addWidget(hiddenWhenBare(new Field(appearance, phrase("Your chain, typed"), typed_)));
    connect(graph_, &ChainGraph::elementClicked, this, &PracticeCard::pick);
    connect(typed_, &QLineEdit::textEdited, this, &PracticeCard::readTyped);
    setOwn({1});
}

Text PracticeCard::standing() const
{
    return joined(
        {standingOf(own_, *survey_),
         own_.back() < survey_->n
             ? phrase(
                   "Click two numbers to add them, or one twice to double it. Use as few steps as you can.")
             : Text()},
        " ");
}

void PracticeCard::setSurvey(std::shared_ptr<const ChainSurvey> survey)
{
    const bool isNew = survey_ && survey_->n != survey->n;
    survey_ = std::move(survey);
    if (isNew) {
        setOwn({1});
    } else {
        status_->setText(standing());
    }
}

void PracticeCard::resume(const std::vector<Integer>& elements)
{
    survey_.reset();
    setOwn(elements);
}

void PracticeCard::pick(int element)
{
    if (!picked_) {
        return graph_->select(picked_ = element);
    }
    const Integer sum = own_[*picked_] + own_[element];
    std::vector<Integer> longer = own_;
    if (std::ranges::count(own_, sum) == 0 && bitLength(sum) <= limits::numberBits) {
        longer.push_back(sum);
    }
    setOwn(longer);
}

void PracticeCard::setOwn(const std::vector<Integer>& elements)
{
    typed_->setText(QString::fromStdString(writeChain(elements)));
    readTyped();
}

void PracticeCard::readTyped()
{
    try {
        own_ = parseChain(textOf(typed_));
    } catch (const InputError& error) {
        isTypedRight_ = false;
        return status_->setText(error.message());
    }
    isTypedRight_ = true;
    picked_.reset();
    graph_->select({});
    graph_->setChain(chainThrough(own_), ChainGraph::Detail::Whole);
    graph_->scrollToEnd();
    status_->setText(survey_ ? standing() : Text());
    emit ownChanged();
}

} // namespace expound::ui
