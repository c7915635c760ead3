#include "ui/pages/arithmetic/arithmetic_page.h"

#include "engine/walkthrough/primality.h"
#include "ui/pages/page_layout.h"
#include "ui/widgets/progress_strip.h"

namespace expound::ui {

ArithmeticPage::ArithmeticPage(Appearance& appearance) : appearance_(appearance)
{
    sheetCard_->body().addWidget(sheet_, 1);
    sheetCard_->body().addWidget(why_);
    auto* codeCard = new Card(appearance, phrase("Algorithm"));
    codeCard->body().addWidget(code_, 1);
    gridCard_->body().addWidget(grid_, 1);
    gridCard_->setRemark(phrase("counted"));
    backField_->hide();

    QBoxLayout* side = makeColumn(appearance, 0.55);
    side->addWidget(codeCard, 1);
    side->addWidget(gridCard_, 2);
    auto* cards = new WrapLayout(appearance, 0.55);
    cards->add(sheetCard_, 3);
    cards->add(widgetWith(side), 1);
    QBoxLayout* content = makeColumn(appearance, 0.55, {0.8, 0.5, 0.8, 0});
    content->addWidget(form_);
    content->addWidget(notice_);
    content->addWidget(new ProgressStrip(appearance, runner_, phrase("Computing")));
    content->addLayout(cards, 1);
    setLayout(pageLayout(appearance, content, transport_));

    connect(form_, &WalkForm::edited, this, &ArithmeticPage::recompute);
    connect(&player_, &Player::moved, this, &ArithmeticPage::showStep);
    connect(&runner_, &JobRunner::busyChanged, &player_, &Player::setWaiting);
    connect(&runner_, &JobRunner::failed, this,
            [this](const InputError& error) { showProblem(error.message()); });
    connect(&runner_, &JobRunner::cancelled, this,
            [this] { showProblem(phrase("Cancelled. Change an entry to compute again.")); });
    connect(back_, &QPushButton::clicked, this, [this] {
        backField_->hide();
        emit backRequested();
    });
    load(std::make_shared<Walkthrough>(form_->runner()({})), {});
}

void ArithmeticPage::open(const WalkRequest& request)
{
    backField_->show();
    form_->open(request);
}

void ArithmeticPage::open(const Topic& topic, int step)
{
    form_->setTopic(topic);
    recompute();
    openingStep_ = step;
}

void ArithmeticPage::recompute()
{
    openingStep_ = 0;
    player_.pause();
    runner_.compute(
        [run = form_->runner()](const Progress& progress) {
            const auto walk = std::make_shared<const Walkthrough>(run(progress));
            return std::pair(walk, walk->tested && *walk->tested <= mostNumberInGrid
                                       ? testsPassedByBase(walk->tested->convert_to<int>())
                                       : std::vector<int>());
        },
        [this](const auto& done) { load(done.first, done.second); });
}

void ArithmeticPage::load(const std::shared_ptr<const Walkthrough>& walk, const std::vector<int>& passed)
{
    walk_ = walk;
    showProblem({});
    sheetCard_->setTitle(form_->topic().name);
    gridCard_->setVisible(!passed.empty());
    grid_->setPassed(passed);
    result_->setCopied([walk] { return Text(walk->result); });

    const auto last = static_cast<int>(walk->steps.size());
    const auto rowEnd = [walk, last](int direction) {
        return [=](int step) {
            do {
                step += direction;
            } while (step > 0 && step < last &&
                     walk->steps[step - 1].focus.row == walk->steps[step].focus.row);
            return step;
        };
    };
    player_.load({.last = last, .nextGroupEnd = rowEnd(1), .previousGroupEnd = rowEnd(-1)}, openingStep_);
}

void ArithmeticPage::showStep(int step)
{
    const Walkthrough::Step* current = step > 0 ? &walk_->steps[step - 1] : nullptr;
    const long long products = walk_->steps.back().productsSoFar;
    sheet_->present(walk_, step);
    why_->setText(current != nullptr ? current->why
                                     : phrase("Press → for the first step, or Space to play."));
    code_->present(walk_->pseudocode, current != nullptr ? current->line : nullptr, &Theme::good);
    sheetCard_->setRemark(products > 0 ? phrase("%1 of %2 digit multiplications (counted)",
                                                current != nullptr ? current->productsSoFar : 0, products)
                                       : Text());
    transport_->setStatus(phrase("Step %1 of %2", step, walk_->steps.size()));

    constexpr std::size_t longestInWords = 20;
    const std::string& result = walk_->result;
    result_->setText(phrase("Result: %1\u2028%2",
                            result.size() <= longestInWords ? Text(result) : Text(Integer(result)),
                            walk_->summary));
}

void ArithmeticPage::showProblem(const Text& message)
{
    setNotice(notice_, message);
    setDimmed({sheetCard_, code_, gridCard_, result_}, !message.empty());
}

} // namespace expound::ui
