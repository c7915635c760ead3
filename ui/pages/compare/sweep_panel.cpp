#include "ui/pages/compare/sweep_panel.h"

#include "ui/kit/widgets/progress_strip.h"

namespace expound::ui {

SweepPanel::SweepPanel(const Appearance& appearance)
    : appearance_(appearance),
      figures_{new FigureCard(appearance, phrase("Mean cost"), {24, 12}),
               new FigureCard(appearance, phrase("Table memory"), {18, 12}),
               new FigureCard(appearance, phrase("Spread"), {21, 12})},
      tableCard_(new Card(appearance, phrase("Formula beside count"))),
      table_(new TableView(appearance, phrase("The sweep"), {40, 15}))
{
    tableCard_->body().addWidget(table_, 1);
    tableCard_->hide();
    auto* row = new WrapLayout(appearance, 0.55);
    for (FigureCard* figure : figures_) {
        row->add(figure, 1);
        connect(&figure->plot(), &Plot::pointClicked, this,
                [this](int point) { emit methodChosen(sweep_->methodAt(point)); });
    }
    row->add(tableCard_, 1);
    QBoxLayout* column = makeColumn(appearance, 0.4);
    column->addWidget(new ProgressStrip(appearance, runner_, phrase("Counting")));
    column->addLayout(row, 1);
    setLayout(column);
    arrange();
    connect(&appearance, &Appearance::presentingChanged, this, &SweepPanel::arrange);
    connect(&runner_, &JobRunner::cancelled, this, [this] { bits_ = 0; });
}

void SweepPanel::sweep(int bits)
{
    if (std::exchange(bits_, bits) == bits) {
        return;
    }
    runner_.compute(
        [bits](const Progress& progress) { return std::make_shared<const Sweep>(bits, 1, progress); },
        [this](const std::shared_ptr<const Sweep>& done) {
            sweep_ = done;
            redraw();
        });
}

void SweepPanel::setSquareCost(double squareCost)
{
    if (std::exchange(squareCost_, squareCost) != squareCost && sweep_) {
        redraw();
    }
}

void SweepPanel::showTable(bool on)
{
    showsTable_ = on;
    arrange();
}

/// In large type there is room for one figure.
void SweepPanel::arrange()
{
    for (FigureCard* figure : figures_) {
        figure->setVisible(!showsTable_ && (figure == figures_.front() || !appearance_.isPresenting()));
    }
    tableCard_->setVisible(showsTable_);
}

void SweepPanel::redraw()
{
    figures_[0]->setFigure(sweep_->costFigure(squareCost_));
    figures_[1]->setFigure(sweep_->memoryFigure());
    figures_[2]->setFigure(sweep_->spreadFigure(squareCost_));
    table_->setTable(sweep_->table(squareCost_));
    for (Card* card : std::initializer_list<Card*>{figures_[0], figures_[1], figures_[2], tableCard_}) {
        card->setRemark(phrase("%1 bits, counted", sweep_->bits()));
    }
}

} // namespace expound::ui
