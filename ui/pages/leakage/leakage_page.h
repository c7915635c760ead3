#pragma once

#include "engine/labs/leakage/outcome.h"
#include "ui/kit/page/page.h"
#include "ui/kit/plots/figure_card.h"
#include "ui/pages/leakage/defence_card.h"
#include "ui/pages/leakage/experiment_form.h"
#include "ui/pages/leakage/findings_card.h"
#include "ui/pages/leakage/trace_card.h"

namespace expound::ui {

/// What a simulated device gives away, and what each defence changes.
class LeakagePage : public Page {
public:
    explicit LeakagePage(Appearance& appearance);

    Scene scene() override;

    void start() override;
    bool isBusy() const override { return runner_.isBusy() || defences_->isBusy(); }

private:
    struct Results {
        Experiment experiment;
        std::shared_ptr<const Outcome> outcome;
        std::shared_ptr<const ReadTrace> second;
        std::vector<Figure> figures;
    };
    enum class Trigger { Edit, Button };

    void load(const Scene& scene) override;
    void wake() override { analyse(Trigger::Edit); }
    void arrange() override;

    QWidget* makeFigures();
    void analyse(Trigger trigger);
    void present(const Results& results);
    void presentFindings();

    std::optional<Results> results_;
    QBoxLayout* content_ = nullptr;

    QPushButton* analyse_ = makeButton(phrase("Analyse"), Look::Primary);
    ExperimentForm* form_ = new ExperimentForm(appearance_, analyse_);
    TraceCard* trace_ = new TraceCard(appearance_);
    QSlider* digit_ = new QSlider(Qt::Horizontal);
    std::vector<FigureCard*> figures_;
    QWidget* figureRow_ = makeFigures();
    FindingsCard* findings_ = new FindingsCard(appearance_);
    DefenceCard* defences_ = new DefenceCard(appearance_);

    JobRunner runner_;
};

} // namespace expound::ui
