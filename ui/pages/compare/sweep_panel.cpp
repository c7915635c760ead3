#include "ui/pages/compare/sweep_panel.h"

#include "ui/widgets/progress_strip.h"

namespace expound::ui {

SweepPanel::SweepPanel(const Appearance& appearance)
    : figures_{new FigureCard(appearance, phrase("Mean cost"), {24, 12}),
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
}

void SweepPanel::sweep(int bits)
{
    runner_.compute(
        [bits](const Progress& progress) { return std::make_shared<const Sweep>(bits, 1, progress); },
        [this, bits](const std::shared_ptr<const Sweep>& done) {
            sweep_ = done;
            bits_ = bits;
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
    for (FigureCard* figure : figures_) {
        figure->setVisible(!on);
    }
    tableCard_->setVisible(on);
}

void SweepPanel::redraw()
{
    figures_[0]->setFigure(sweep_->costFigure(squareCost_));
    figures_[1]->setFigure(sweep_->memoryFigure());
    figures_[2]->setFigure(sweep_->spreadFigure(squareCost_));
    table_->setTable(sweep_->table(squareCost_));
    for (Card* card : std::initializer_list<Card*>{figures_[0], figures_[1], figures_[2], tableCard_}) {
        card->setRemark(phrase("%1 bits, counted", bits_));
    }
}

} // namespace expound::ui
