#include "ui/pages/leakage/leakage_page.h"

#include "ui/kit/page/page_layout.h"
#include "ui/kit/widgets/progress_strip.h"

namespace expound::ui {

LeakagePage::LeakagePage(Appearance& appearance) : Page(appearance)
{
    auto* foot = new WrapLayout(appearance, 0.55);
    foot->add(findings_, 1);
    foot->add(defences_, 1);
    QBoxLayout* content = makeContentColumn(appearance);
    content->addWidget(formWithNotice(form_));
    content->addWidget(new ProgressStrip(appearance, runner_, phrase("Simulating")));
    content->addWidget(trace_, 1);
    content->addWidget(figureRow_, 1);
    content->addLayout(foot);
    content_ = content;
    setLayout(pageLayout(appearance, content));
    figureRow_->hide();
    setResults({trace_, figureRow_, findings_});

    const auto follow = [this] { analyse(Trigger::Edit); };
    connect(form_, &ExperimentForm::edited, this, follow);
    connect(trace_, &TraceCard::secondMethodChanged, this, follow);
    connect(digit_, &QSlider::valueChanged, this, [this] { analyse(Trigger::Button); });
    connect(analyse_, &QPushButton::clicked, this, &LeakagePage::start);
    connect(trace_, &TraceCard::keyHidden, this, [this](bool hidden) {
        presentFindings();
        if (hidden) {
            form_->drawNewKey();
        }
    });
    connect(defences_, &DefenceCard::runRequested, this, [this] { defences_->run(form_->seed()); });
    connect(defences_, &DefenceCard::cellOpened, form_, &ExperimentForm::setExperiment);
    showFailuresOf(runner_);
    connect(&runner_, &JobRunner::cancelled, this,
            [this] { showProblem(phrase("Cancelled. Press Analyse to run it again.")); });
}

QWidget* LeakagePage::makeFigures()
{
    auto* row = new WrapLayout(appearance_, 0.55);
    for (int number = 1; number <= 3; ++number) {
        figures_.push_back(new FigureCard(appearance_, phrase("Figure %1", number), {20, 13}));
        figures_.back()->setRemark(phrase("simulated"));
        row->add(figures_.back(), 1);
    }
    digit_->setAccessibleName(plainText(phrase("Digit shown")));
    digit_->setFocusPolicy(Qt::TabFocus);
    digit_->setValue(2);
    figures_.front()->addControl(digit_);
    return widgetWith(row);
}

Scene LeakagePage::scene()
{
    LeakageView view{form_->experiment(), trace_->secondMethod(), trace_->showsLabels(),
                     trace_->isKeyHidden()};
    if (view.experiment.analysis->digitView == DigitView::OneDigit) {
        view.experiment.shownDigit = digit_->value();
    }
    return {view};
}

void LeakagePage::load(const Scene& scene)
{
    const auto& view = std::get<LeakageView>(scene.view);
    trace_->load(view);
    form_->setExperiment(view.experiment);
    const QSignalBlocker blocker(digit_);
    digit_->setMaximum(mostSecretBits);
    digit_->setValue(view.experiment.shownDigit.value_or(digit_->value()));
    // While presenting there is no button to press.
    analyse(appearance_.isPresenting() ? Trigger::Button : Trigger::Edit);
}

void LeakagePage::arrange()
{
    const bool isOneTrace = !results_ || results_->experiment.analysis->evidence == Evidence::OneTrace;
    trace_->setVisible(shows(Focus::Samples) && isOneTrace);
    figureRow_->setVisible(shows(Focus::Samples) && !isOneTrace);
    findings_->setVisible(shows(Focus::Samples) &&
                          !(appearance_.isPresenting() && isOneTrace && trace_->isKeyHidden()));
    defences_->setVisible(shows(Focus::Defences));
    content_->setStretch(content_->count() - 1, shows(Focus::Samples) ? 0 : 1);
    // In large type there is room for two figures.
    const std::size_t count =
        std::min<std::size_t>(results_ ? results_->figures.size() : 0, appearance_.isPresenting() ? 2 : 3);
    for (std::size_t i = 0; i < figures_.size(); ++i) {
        figures_[i]->setVisible(i < count);
    }
    if (!shows(Focus::Samples) && shows(Focus::Defences) && !defences_->hasRun() && !defences_->isBusy()) {
        defences_->run(form_->seed());
    }
    presentFindings();
}

void LeakagePage::start()
{
    analyse(Trigger::Button);
    if (!defences_->hasRun()) {
        defences_->run(form_->seed());
    }
}

void LeakagePage::analyse(Trigger trigger)
{
    // About a second.
    constexpr double longWork = 1.5e9;
    runner_.abandon();
    try {
        Experiment experiment = form_->experiment();
        experiment.shownDigit = digit_->value();
        if (experiment.checkedWork() > longWork && trigger == Trigger::Edit) {
            return showProblem(phrase("This takes a while; press Analyse to run it."));
        }
        const bool isOneTrace = experiment.analysis->evidence == Evidence::OneTrace;
        runner_.compute(
            [experiment,
             secondMethod = isOneTrace ? trace_->secondMethod() : std::nullopt](const Progress& progress) {
                Results results{experiment, runExperiment(experiment, progress.part(0, 0.5))};
                results.figures = results.outcome->figures(progress.part(0.5, 1));
                if (secondMethod) {
                    Experiment other = experiment;
                    other.method = *secondMethod;
                    results.second = runExperiment(other, progress.part(0.5, 1))->trace();
                }
                return results;
            },
            [this](const Results& results) { present(results); });
    } catch (const InputError& error) {
        showProblem(error.message());
    }
}

void LeakagePage::present(const Results& results)
{
    results_ = results;
    showProblem({});
    form_->showTuned(results.outcome->method());
    const bool isOneTrace = results.experiment.analysis->evidence == Evidence::OneTrace;

    if (isOneTrace) {
        trace_->present(results.outcome->trace(), results.second);
    }
    for (std::size_t i = 0; i < figures_.size(); ++i) {
        figures_[i]->setFigure(i < results.figures.size() ? results.figures[i] : Figure{phrase("Figure")});
    }
    digit_->setVisible(results.experiment.analysis->digitView == DigitView::OneDigit);
    if (!digit_->isHidden()) {
        digit_->setMaximum(std::max(0, results.outcome->digitsToShow() - 1));
    }
    arrange();
}

void LeakagePage::presentFindings()
{
    if (trace_->isKeyHidden() && !trace_->isHidden()) {
        findings_->presentHidden();
    } else if (results_) {
        findings_->present(*results_->outcome);
    }
}

} // namespace expound::ui
