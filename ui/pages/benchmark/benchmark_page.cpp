#include "ui/pages/benchmark/benchmark_page.h"

#include "engine/study/report_chart.h"
#include "engine/study/report_data.h"
#include "engine/study/report_table.h"
#include "ui/pages/page_layout.h"
#include "ui/widgets/progress_strip.h"

#include <sstream>

namespace expound::ui {

BenchmarkPage::BenchmarkPage(const Appearance& appearance) : appearance_(appearance)
{
    fillChartCard();
    tableCard_->body().addWidget(table_, 1);
    QBoxLayout* content = makeColumn(appearance, 0.55, {0.8, 0.5, 0.8, 0.6});
    content->addWidget(form_);
    content->addWidget(new ProgressStrip(appearance, timer_, phrase("Timing")));
    content->addWidget(chartCard_, 2);
    content->addWidget(tableCard_, 1);
    setLayout(pageLayout(appearance, content));

    connect(run_, &QPushButton::clicked, this, &BenchmarkPage::start);
    connect(form_, &StudyForm::edited, this, &BenchmarkPage::followForm);
    connect(size_, &QComboBox::currentIndexChanged, this, &BenchmarkPage::redraw);
    connect(plot_, &Plot::pointClicked, this, &BenchmarkPage::openRow);
    connect(table_, &QTableView::activated, this, [this](const QModelIndex& index) { openRow(index.row()); });
    connect(pin_, &QPushButton::clicked, this, [this] {
        if (pinned_.erase(shown_->study) == 0) {
            pinned_.emplace(shown_->study, *shown_);
        }
        redraw();
    });
    for (const JobRunner* runner : {&previewer_, &timer_}) {
        connect(runner, &JobRunner::failed, this,
                [this](const InputError& error) { form_->showMessage(error.message(), error.culprit()); });
    }
}

void BenchmarkPage::fillChartCard()
{
    size_->setProperty("look", "small");
    size_->hide();
    pin_->setToolTip(toolTipText(phrase("Keep these times, to compare the next run with them")));
    chartCard_->addControl(size_);
    chartCard_->addControl(pin_);
    chartCard_->addControl(export_);
    chartCard_->body().addWidget(plot_, 1);
    chartCard_->body().addWidget(verdict_);
    chartCard_->body().addWidget(cautions_);

    export_->addText(phrase("Table as CSV"), "csv", [this] {
        std::ostringstream out;
        writeTable(out, dataTable(*shown_), TableFormat::Csv);
        return out.str();
    });
    export_->addText(phrase("Table as JSON"), "json", [this] { return reportJson(*shown_); });
    const auto saveChart = [this](const QString& path) { return plot_->save(path); };
    export_->addFile(phrase("Chart as PNG"), "png", saveChart);
    export_->addFile(phrase("Chart as PDF"), "pdf", saveChart);
    pin_->hide();
    export_->hide();
}

void BenchmarkPage::showEvent(QShowEvent*)
{
    if (!shown_ && !isBusy()) {
        followForm();
    }
}

/// A study that has been run keeps its times until it is run again.
void BenchmarkPage::followForm()
{
    const Study& study = form_->study();
    if (shown_ && shown_->study != &study) {
        timer_.abandon();
    }
    previewer_.abandon();
    form_->showMessage({});
    try {
        const StudySettings settings = form_->settings();
        if (measured_.contains(&study)) {
            receive(measured_.at(&study));
        } else {
            previewer_.compute(
                [&study, settings](const Progress& progress) {
                    return previewStudy(study, settings, progress);
                },
                [this](const Report& report) { receive(report); });
        }
    } catch (const InputError& error) {
        form_->showMessage(error.message(), error.culprit());
    }
}

void BenchmarkPage::start()
{
    try {
        timer_.start([this, &study = form_->study(),
                      settings = form_->settings()](const Progress& progress, const JobRunner::Post& post) {
            const auto deliver = [&](const Report& report) { post([this, report] { receive(report); }); };
            deliver(runStudy(study, settings, progress, deliver));
        });
        form_->showMessage({});
    } catch (const InputError& error) {
        form_->showMessage(error.message(), error.culprit());
    }
}

void BenchmarkPage::receive(const Report& report)
{
    if (report.rounds > 0) {
        measured_.insert_or_assign(report.study, report);
        previewer_.abandon();
    }
    if (!shown_ || shown_->sizes() != report.sizes()) {
        const QSignalBlocker blocker(size_);
        size_->clear();
        for (const int bits : report.sizes()) {
            size_->addItem(plainText(phrase("%1 bits", bits)), bits);
        }
        size_->setCurrentIndex(std::max(0, size_->findData(2048)));
    }
    shown_ = report;
    redraw();
}

const Report* BenchmarkPage::pinned() const
{
    return pinned_.contains(shown_->study) ? &pinned_.at(shown_->study) : nullptr;
}

void BenchmarkPage::redraw()
{
    const Report& report = *shown_;
    const Study& study = *report.study;
    const bool isAcrossSizes = study.picture == Picture::CurveOverSize;
    chartCard_->setTitle(study.question);
    chartCard_->setRemark(joined({isAcrossSizes ? Text() : phrase("%1-bit key", shownBits()),
                                  phrase("click a bar or point to explore it")},
                                 " · "));
    size_->setVisible(size_->count() > 1 && !isAcrossSizes);
    pin_->setVisible(report.rounds > 0);
    pin_->setText(plainText(pinned() != nullptr ? phrase("Unpin") : phrase("Pin this run")));
    export_->setVisible(report.rounds > 0);
    export_->suggestName("expound-" + QString::fromLatin1(study.id.data(), std::ssize(study.id)));

    plot_->setChart(chartOf(report, shownBits(), pinned()));
    plot_->setLeastEms(
        {40, std::max(21.0, 5 + 1.25 * static_cast<double>(
                                           plot_->chart().onItsSide ? plot_->chart().x.ticks.size() : 0))});
    verdict_->setText(study.verdict(report, shownBits()));
    cautions_->setText(cautionsOn(report, shownBits()));
    tableCard_->setRemark(report.rounds > 0 ? conditionsOf(report)
                                            : phrase("counted on random numbers of the key's size"));
    table_->setTable(readableTable(report, pinned()));
}

void BenchmarkPage::openRow(int index)
{
    if (const std::optional<Problem>& problem = shown_->rows[index].problem) {
        emit exploreRequested(exampleOf(*problem));
    }
}

} // namespace expound::ui
