#include "ui/pages/explore/steps_card.h"

#include "engine/labs/report/step_table.h"
#include "ui/kit/widgets/clipboard.h"
#include "ui/kit/widgets/progress_strip.h"

#include <sstream>

namespace expound::ui {

namespace {

/// Every digit of a 256-bit number; all those of a 4096-bit run would be 35 MB.
constexpr int copiedRoom = 80;

} // namespace

StepsCard::StepsCard(const Appearance& appearance, Player& player)
    : Card(appearance, phrase("All steps")), view_(new TableView(appearance, phrase("All steps"), {40, 10.5}))
{
    QPushButton* button = makeButton(phrase("Copy"), Look::Small);
    QMenu* menu = addMenuTo(button);
    for (const auto& [name, format] : {std::pair(phrase("As text"), TableFormat::Aligned),
                                       {phrase("For a spreadsheet"), TableFormat::Tsv},
                                       {phrase("As CSV"), TableFormat::Csv},
                                       {phrase("As Markdown"), TableFormat::Markdown},
                                       {phrase("As LaTeX"), TableFormat::Latex}}) {
        menu->addAction(plainText(name), this, [this, chosen = format] { copy(chosen); });
    }
    addControl(button);
    setData({[this](TableFormat) { return workedSteps(shown_, copiedRoom); }});
    body().addWidget(new ProgressStrip(appearance, runner_, phrase("Copying")));
    body().addWidget(view_, 1);

    const auto seek = [this, &player](const QModelIndex& index) {
        player.seek(static_cast<int>(std::ranges::upper_bound(shown_->steps(), index.row()) -
                                     shown_->steps().begin()));
    };
    connect(view_, &QTableView::clicked, this, seek);
    connect(view_, &QTableView::activated, this, seek);
}

void StepsCard::present(const Stepper& stepper)
{
    stepper_ = stepper;
    if (isVisible()) {
        refresh();
    } else if (shown_) {
        shown_.reset();
        view_->setTable({});
    }
}

void StepsCard::showEvent(QShowEvent*)
{
    if (stepper_) {
        refresh();
    }
}

void StepsCard::refresh()
{
    if (shown_ != stepper_->sharedTrace()) {
        shown_ = stepper_->sharedTrace();
        view_->setTable(workedSteps(shown_, 13));
        setRemark(phrase("%1 (counted)", costSummary(shown_->tally())));
    }
    view_->markRow(stepper_->currentStep());
}

void StepsCard::copy(TableFormat format)
{

    runner_.compute(
        [trace = shown_, format](const Progress& progress) {
            std::ostringstream out;
            writeTable(out, reporting(workedSteps(trace, copiedRoom), progress), format, translated);
            return QString::fromStdString(out.str());
        },
        [](const QString& text) { copyToClipboard(text); });
}

} // namespace expound::ui
