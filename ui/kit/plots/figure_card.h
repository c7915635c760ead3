#pragma once

#include "engine/labs/report/chart.h"
#include "ui/kit/plots/plot.h"
#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/card.h"

namespace expound::ui {

/// A chart under its heading, with its sentence beneath.
class FigureCard : public Card {
public:
    FigureCard(const Appearance& appearance, const Text& name, QSizeF plotEms, int captionLines = 2)
        : Card(appearance, name),
          plot_(new Plot(appearance, name, plotEms)),
          caption_(new FitText(appearance, plainText(phrase("Caption: %1", name)),
                               {.ems = 0.95, .lines = captionLines}))
    {
        body().addWidget(plot_, 1);
        body().addWidget(caption_);
    }

    void setFigure(Figure figure)
    {
        setTitle(figure.title);
        plot_->setChart(std::move(figure.chart));
        caption_->setText(figure.caption);
    }

    Plot& plot() const { return *plot_; }

private:
    Plot* plot_;
    FitText* caption_;
};

} // namespace expound::ui
