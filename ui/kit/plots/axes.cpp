#include "ui/kit/plots/axes.h"

#include "ui/kit/plots/plot_fit.h"
#include "ui/kit/state/qt_text.h"

#include <qcustomplot.h>

namespace expound::ui {

namespace {

QSharedPointer<QCPAxisTicker> tickerFor(const Axis& axis)
{
    if (axis.ticks.empty()) {
        QSharedPointer<QCPAxisTicker> automatic = axis.logarithmic
                                                      ? QSharedPointer<QCPAxisTickerLog>::create()
                                                      : QSharedPointer<QCPAxisTicker>::create();
        automatic->setTickCount(4);
        return automatic;
    }
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const Tick& tick : axis.ticks) {
        ticker->addTick(tick.at, plainText(tick.label));
    }
    return ticker;
}

} // namespace

QCPAxis* keyAxis(QCustomPlot& canvas, const Chart& chart)
{
    return chart.onItsSide ? canvas.yAxis : canvas.xAxis;
}

QCPAxis* valueAxis(QCustomPlot& canvas, const Chart& chart)
{
    return chart.onItsSide ? canvas.xAxis : canvas.yAxis;
}

void styleAxis(QCPAxis& drawn, const Axis& axis, const Appearance& appearance)
{
    const Theme& theme = appearance.theme();
    drawn.setLabel(plainText(axis.title));
    drawn.setLabelFont(appearance.font(0.92, QFont::Medium));
    drawn.setLabelColor(theme.muted);
    drawn.setLabelPadding(appearance.pixels(0.2));
    drawn.setTickLabelFont(appearance.font(PlotFit::labelEms));
    drawn.setTickLabelColor(theme.ink);
    drawn.setBasePen(QPen(theme.muted, 0));
    drawn.setTickPen(QPen(theme.muted, 0));
    drawn.setTickLength(0, appearance.pixels(0.2));
    drawn.setSubTicks(false);
    drawn.setNumberFormat("g");
    drawn.setNumberPrecision(7);
    drawn.setScaleType(axis.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    drawn.setTicker(tickerFor(axis));
    drawn.grid()->setPen(QPen(mixed(theme.card, theme.border, 0.7), 0));
    drawn.grid()->setZeroLinePen(Qt::NoPen);
}

void fitRange(QCPAxis& drawn, const Axis& axis)
{
    if (axis.range) {
        drawn.setRange(axis.range->low, axis.range->high);
    } else {
        drawn.setRange(1, 10);
        drawn.rescale();
        drawn.scaleRange(axis.logarithmic ? 1.12 : 1.08);
    }
}

} // namespace expound::ui
