#include "ui/pages/explore/explore_page.h"

#include "engine/power/methods/catalogue.h"
#include "engine/teaching/pages/walk_requests.h"
#include "ui/kit/page/page_layout.h"
#include "ui/kit/widgets/progress_strip.h"

namespace expound::ui {

ExplorePage::ExplorePage(Appearance& appearance) : Page(appearance, ExploreView::page())
{
    QBoxLayout* content = makeContentColumn(appearance);
    content->addWidget(hiddenOnStage(appearance, folded(controls_)));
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

    bindPrediction();
    connect(predictCard_, &PredictCard::problemWanted, this, &ExplorePage::drawProblem);
    connect(&appearance, &Appearance::presentingChanged, this, [this] { step_->present(*stepper_); });
    addOpenUpButton();

    // There is always a last good result to show, even if the first input is wrong.
    showSolution(solve(view_.problem()));
    setLoaded();
}

QWidget* ExplorePage::makeResults()
{
    registerCard_->body().addWidget(registerList_, 1);
    registerCard_->setData({[this](TableFormat) { return registers_.table(); }});
    costCard_->setRemark(phrase("counted · so far / in all"));
    costCard_->body().addWidget(cost_, 1);
    exponent_->addControl(predict_);
    transport_->addOption(showAll_);
    transport_->setAccessibleName(plainText(phrase("Tape")));

    auto* cards = new WrapLayout(appearance_, 0.55);
    cards->add(algorithm_, 1);
    cards->add(registerCard_, 1);
    cards->add(costCard_, 1);
    cards->add(predictCard_, 4);
    details_ = widgetWith(cards);

    QBoxLayout* column = makeColumn(appearance_, 0.55);
    column->addWidget(exponent_, 2);
    column->addWidget(step_);
    column->addWidget(details_, 3);
    column->addWidget(allSteps_, 3);
    return widgetWith(column);
}

void ExplorePage::load(int step)
{
    openingStep_ = step;
    flipped_.reset();
    player_.pause();
    runner_.compute([view = view_](const Progress& progress) { return solve(view.problem(), progress); },
                    [this](const Solution& solution) { showSolution(solution); });
}

void ExplorePage::follow()
{
    load(firstQuestion());
}

void ExplorePage::arrange()
{
    const bool predicts = view_.prediction.has_value();
    // Beside the question there is room for one card: the registers, if there are several to look up.
    const bool looksUp = view_.prediction == PredictionKind::Value && registers_.rowCount() > 1;
    algorithm_->setVisible(predicts ? !looksUp && !appearance_.isPresenting() : shows(Part::Algorithm));
    registerCard_->setVisible(predicts ? looksUp : shows(Part::Registers));
    costCard_->setVisible(!predicts && shows(Part::Cost));
    // While presenting, the cards take what the exponent and the step leave, and a lone question no more than
    // it needs.
    const double spareEms = predicts && !looksUp ? 5 : view_.showsPower ? 0 : 8.4;
    details_->setMaximumHeight(appearance_.isPresenting() ? appearance_.pixels(spareEms) : QWIDGETSIZE_MAX);
    predictCard_->setVisible(predicts);
    showAll_->setEnabled(!predicts);
    allSteps_->setVisible(!predicts && view_.showsAllSteps);
    details_->setVisible(allSteps_->isHidden() && details_->maximumHeight() > 0);
}

void ExplorePage::bindPrediction()
{
    const Form::Editor editor = form_.bind(
        view_.prediction,
        [this] {
            predict_->setChecked(view_.prediction.has_value());
            predictCard_->setPrediction(view_.prediction.value_or(predictCard_->prediction()));
        },
        Effect::Arrange);
    const auto take = [this, editor] {
        editor([this](ExploreView& view) {
            view.prediction =
                predict_->isChecked() ? std::optional(predictCard_->prediction()) : std::nullopt;
        });
        followPrediction();
    };
    connect(predict_, &QPushButton::clicked, this, take);
    connect(predictCard_, &PredictCard::predictionChosen, this, take);
}

int ExplorePage::firstQuestion() const
{
    return view_.prediction == PredictionKind::Cut ? std::numeric_limits<int>::min() : 0;
}

void ExplorePage::followPrediction()
{
    player_.seek(!view_.prediction || hasQuestion(*view_.prediction, *stepper_) ? player_.position()
                                                                                : firstQuestion());
}

void ExplorePage::drawProblem()
{
    const bool lacksCuts = view_.prediction == PredictionKind::Cut && stepper_->first() == 0;
    attempt([&] {
        // The view's method, since the solution's is tuned for the old exponent.
        const MethodSpec method = lacksCuts ? defaultMethod() : parseMethodSpec(view_.example.method);
        if (const std::optional<Problem> drawn = predictCard_->drawProblem(method)) {
            controls_->setExample(exampleOf(*drawn));
        }
    });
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
        emit viewRequested(inverseWalk(a, trace.modulus()));
    } else if (!showsReduction) {
        emit viewRequested(productWalk(a, b));
    } else if (trace.montgomeryShift()) {
        emit viewRequested(montgomeryWalk(a, b, trace.modulus()));
    } else if (solution_->backend == &findBackend("barrett")) {
        emit viewRequested(barrettWalk(a * b, trace.modulus()));
    } else {
        emit viewRequested(divisionWalk(a * b, trace.modulus()));
    }
}

void ExplorePage::flipBit(int place)
{
    if (view_.prediction == PredictionKind::Cut) {
        return predictCard_->answerCutAt(place);
    }
    const Integer exponent = withBitFlipped(flipped_.value_or(stepper_->trace().exponent()), place);
    const bool atEnd = stepper_->position() > 0 && stepper_->position() == stepper_->last();
    controls_->setExponent(exponent);
    flipped_ = exponent;
    openingStep_ = atEnd ? std::numeric_limits<int>::max() : stepper_->stepsDone();
}

void ExplorePage::showSolution(const Solution& solution)
{
    setDimmed({results_, tape_}, false);
    controls_->showSolved(solution);
    recordProblem({});
    solution_ = solution;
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
    arrange();
}

void ExplorePage::showError(const InputError& error)
{
    controls_->showError(error);
    recordProblem(error.message());
    setDimmed({results_, tape_}, true);
}

void ExplorePage::showPosition(int position, Motion motion)
{
    motion = appearance_.preferences().motion ? motion : Motion();
    stepper_->seek(position);
    exponent_->setFutureHidden(view_.prediction.has_value());
    step_->setFutureHidden(view_.prediction.has_value());
    tape_->setFutureHidden(view_.prediction.has_value());
    predictCard_->present(*stepper_);
    exponent_->present(*stepper_, motion);
    step_->present(*stepper_);
    openUp_->setEnabled(stepper_->currentStep() && stepper_->trace().hasValues());
    algorithm_->present(*stepper_);
    registers_.setPosition(*stepper_);
    registerList_->followActiveRow();
    cost_->present(*stepper_, motion);
    allSteps_->present(*stepper_);
    tape_->present(*stepper_, motion);
    transport_->setStatus(status());
    carryEntry(motion);
}

/// A total would give a prediction away.
Text ExplorePage::status() const
{
    if (stepper_->position() < 0) {
        return view_.prediction ? phrase("Cut %1", stepper_->windowsCut())
                                : phrase("Cut %1 of %2", stepper_->windowsCut(), -stepper_->first() - 1);
    }
    return view_.prediction ? phrase("Step %1", stepper_->position())
                            : phrase("Step %1 of %2", stepper_->position(), stepper_->last());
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
