#pragma once

#include "engine/teaching/pages/benchmark_view.h"
#include "ui/kit/page/page.h"
#include "ui/kit/plots/plot.h"
#include "ui/kit/state/job_runner.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/table_view.h"
#include "ui/pages/benchmark/study_form.h"

namespace expound::ui {

/// Times a study's contestants, beside what the count and the literature say.
class BenchmarkPage : public Page {
public:
    explicit BenchmarkPage(Appearance& appearance);

    void start() override;
    bool isBusy() const override { return timer_.isBusy() || previewer_.isBusy(); }
    Text omission() const override;
    HelpTopic help() const override;

private:
    using Part = BenchmarkView::Part;

    void load(int step) override;
    void follow() override;
    void abandonWork() override { previewer_.abandon(); }
    void arrange() override;
    void showError(const InputError& error) override;

    void fillChartCard();
    void preview(const std::function<void()>& then);
    /// Makes the report the view's results.
    void receive(const Report& report);
    void present(const Report& report);
    void showSize();
    void noteSize();
    void redraw();
    void openRow(int index);
    int shownBits() const { return size_->currentData().toInt(); }
    const Report* pinned() const;

    const BenchmarkView& view_ = form_.inputs<BenchmarkView>();
    std::optional<Report> shown_;
    /// The last run of each study, and the one pinned for it.
    std::map<const Study*, Report> measured_;
    std::map<const Study*, Report> pinned_;

    QPushButton* run_ = makeButton(phrase("Run"), Look::Primary);
    StudyForm* controls_ = new StudyForm(appearance_, form_, run_);
    Card* chartCard_ = new Card(appearance_, phrase("Chart"));
    QComboBox* size_ = makeChoice(form_.labelOf(view_.shownBits));
    QPushButton* pin_ = makeButton(phrase("Pin this run"), Look::Small);

    Plot* plot_ = new Plot(appearance_, phrase("Chart of times"), {40, 21});
    FitText* verdict_ = new FitText(appearance_, plainText(phrase("Verdict")),
                                    {.ems = 1.15, .weight = QFont::Medium, .lines = 3});
    FitText* cautions_ = new FitText(appearance_, plainText(phrase("Cautions")),
                                     {.ems = 0.9, .color = &Theme::muted, .lines = 2});
    Card* tableCard_ = new Card(appearance_, phrase("Figures"));
    TableView* table_ = new TableView(appearance_, phrase("Table of times"), {40, 7});

    JobRunner previewer_;
    JobRunner timer_;
};

} // namespace expound::ui
