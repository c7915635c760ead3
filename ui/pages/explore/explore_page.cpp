#include "ui/pages/explore/explore_page.h"

#include "ui/pages/page_layout.h"
#include "ui/widgets/progress_strip.h"

namespace expound::ui {

ExplorePage::ExplorePage(Appearance& appearance) : appearance_(appearance)
{
    QBoxLayout* content = makeColumn(appearance, 0.55, {0.8, 0.5, 0.8, 0});
    content->addWidget(form_);
    content->addWidget(new ProgressStrip(appearance, runner_, phrase("Computing")));
    content->addWidget(results_, 1);
    setLayout(pageLayout(appearance, content, transport_));

    connect(exponent_, &ExponentCard::bitClicked, this, &ExplorePage::flipBit);
    connect(tape_, &Tape::stepClicked, &player_, &Player::seek);
    connect(&player_, &Player::moved, this, &ExplorePage::showPosition);
    connect(&runner_, &JobRunner::busyChanged, &player_, &Player::setWaiting);
    connect(&runner_, &JobRunner::failed, this, &ExplorePage::showError);
    connect(&runner_, &JobRunner::cancelled, this,
            [this] { showError(InputError(phrase("Cancelled. Change an entry to compute again."))); });

    addOpenUpButton();

    // There is always a last good result to show, even if the first input is wrong.
    form_->setExample(workedExamples().front());
    showSolution(solve(form_->reader()()));
    connect(form_, &ProblemForm::edited, this, &ExplorePage::recompute);
}

QWidget* ExplorePage::makeResults()
{
    registerCard_->body().addWidget(registerList_, 1);
    auto* costCard = new Card(appearance_, phrase("Cost"));
    costCard->setRemark(phrase("counted · so far / in all"));
    costCard->body().addWidget(cost_, 1);

    auto* cards = new WrapLayout(appearance_, 0.55);
    cards->add(algorithm_, 1);
    cards->add(registerCard_, 1);
    cards->add(costCard, 1);
    QWidget* details = widgetWith(cards);

    QPushButton* showAll = makeButton(phrase("All steps"));
    showAll->setCheckable(true);
    transport_->addOption(showAll);
    allSteps_->hide();
    connect(showAll, &QPushButton::toggled, this, [this, details](bool on) {
        details->setVisible(!on);
        allSteps_->setVisible(on);
    });

    QBoxLayout* column = makeColumn(appearance_, 0.55);
    column->addWidget(exponent_, 2);
    column->addWidget(step_);
    column->addWidget(details, 3);
    column->addWidget(allSteps_, 3);
    return widgetWith(column);
}

void ExplorePage::open(const Example& example, int step)
{
    form_->setExample(example);
    openingStep_ = step;
}

void ExplorePage::recompute()
{
    openingStep_ = 0;
    flipped_.reset();
    player_.pause();
    try {
        runner_.compute(
            [read = form_->reader()](const Progress& progress) { return solve(read(), progress); },
            [this](const Solution& solution) { showSolution(solution); });
    } catch (const InputError& error) {
        runner_.abandon();
        showError(error);
    }
}

void ExplorePage::addOpenUpButton()
{
    QMenu* menu = addMenuTo(openUp_);
    menu->addAction(plainText(phrase("The product, digit by digit")), this, [this] { openUp(false); });
    menu->addAction(plainText(phrase("The reduction, on this back end")), this, [this] { openUp(true); });
    openUp_->setToolTip(toolTipText(phrase("Work this step out on the Arithmetic page")));
    algorithm_->addControl(openUp_);
}

void ExplorePage::openUp(bool showsReduction)
{
    const Trace& trace = stepper_->trace();
    const int step = *stepper_->currentStep();
    const Integer a = trace.valueOf(trace.dataflow().leftOf(step));
    const Integer b = trace.valueOf(trace.dataflow().rightOf(step));
    if (trace.plan().operations[step].action == Action::Invert) {
        emit walkRequested({"inverse", {a, trace.modulus()}});
    } else if (!showsReduction) {
        emit walkRequested({"multiply", {a, b}});
    } else if (trace.montgomeryShift()) {
        emit walkRequested({"montgomery", {a, b, trace.modulus()}});
    } else {
        emit walkRequested(
            {backend_ == &findBackend("barrett") ? "barrett" : "divide", {a * b, trace.modulus()}});
    }
}

void ExplorePage::flipBit(int place)
{
    const Integer exponent = withBitFlipped(flipped_.value_or(stepper_->trace().exponent()), place);
    const bool atEnd = stepper_->position() > 0 && stepper_->position() == stepper_->last();
    form_->setExponent(exponent);
    flipped_ = exponent;
    openingStep_ = atEnd ? std::numeric_limits<int>::max() : stepper_->stepsDone();
}

void ExplorePage::showSolution(const Solution& solution)
{
    setDimmed({results_, tape_}, false);
    form_->showSolved(solution);
    backend_ = solution.backend;
    algorithm_->setMethod(solution.method.method());
    cost_->setBaseline(solution.baseline.all());
    stepper_.emplace(solution.trace);
    player_.load({.first = stepper_->first(),
                  .last = stepper_->last(),
                  .nextGroupEnd = [this](int) { return stepper_->nextWindowEnd(); },
                  .previousGroupEnd = [this](int) { return stepper_->previousWindowEnd(); }},
                 openingStep_);
    registerCard_->setTitle(registers_.title());
    registerCard_->setRemark(registers_.summary());
}

void ExplorePage::showError(const InputError& error)
{
    form_->showError(error);
    setDimmed({results_, tape_}, true);
}

void ExplorePage::showPosition(int position, Motion motion)
{
    motion = appearance_.preferences().motion ? motion : Motion();
    stepper_->seek(position);
    exponent_->present(*stepper_, motion);
    step_->present(*stepper_);
    openUp_->setEnabled(stepper_->currentStep() && stepper_->trace().hasValues());
    algorithm_->present(*stepper_);
    registers_.setPosition(*stepper_);
    registerList_->followActiveRow();
    cost_->present(*stepper_, motion);
    allSteps_->present(*stepper_);
    tape_->present(*stepper_, motion);
    transport_->setStatus(position < 0
                              ? phrase("Cut %1 of %2", stepper_->windowsCut(), -stepper_->first() - 1)
                              : phrase("Step %1 of %2", position, stepper_->last()));
    carryEntry(motion);
}

void ExplorePage::carryEntry(Motion motion)
{
    courier_->finish();
    const std::optional<int> row = registers_.activeRow();
    if (!row || motion == Motion() || !registerList_->isVisible()) {
        return;
    }
    const RegisterModel::Entry entry = registers_.entryAt(*row);
    const QRect rowBox = registerList_->visualRect(registers_.index(*row));
    const QPoint inTable =
        registerList_->viewport()->mapTo(results_, QPoint(appearance_.pixels(2), rowBox.center().y()));
    const QPoint inEquation =
        step_->equation().mapTo(results_, QPoint(appearance_.pixels(10), step_->equation().height() / 2));
    const bool isRead = entry.activity == RegisterModel::Activity::Read;
    courier_->carry(entry.name, isRead ? inTable : inEquation, isRead ? inEquation : inTable, motion);
}

} // namespace expound::ui
