#include "ui/plots/plot.h"

#include "ui/state/qt_text.h"

#include <QVBoxLayout>
#include <qcustomplot.h>

#include <ranges>

namespace expound::ui {

namespace {

bool isBars(Mark mark)
{
    return mark == Mark::Bars || mark == Mark::StackedBars;
}

QCPAxis* keyAxis(QCustomPlot& canvas, const Chart& chart)
{
    return chart.onItsSide ? canvas.yAxis : canvas.xAxis;
}
QCPAxis* valueAxis(QCustomPlot& canvas, const Chart& chart)
{
    return chart.onItsSide ? canvas.xAxis : canvas.yAxis;
}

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

void styleAxis(QCPAxis& drawn, const Axis& axis, const Appearance& appearance)
{
    const Theme& theme = appearance.theme();
    drawn.setLabel(plainText(axis.title));
    drawn.setLabelFont(appearance.font(0.92, QFont::Medium));
    drawn.setLabelColor(theme.muted);
    drawn.setLabelPadding(appearance.pixels(0.2));
    drawn.setTickLabelFont(appearance.font(0.92));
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

/// Curves differ in shape as well as in colour.
QCPScatterStyle symbolOf(const Series& series, const QColor& color, const Appearance& appearance)
{
    using Style = QCPScatterStyle;
    constexpr std::array curveShapes{Style::ssCircle, Style::ssSquare, Style::ssTriangle,
                                     Style::ssTriangleInverted};
    const double size = 0.62 * appearance.em();
    const QPen outline(color, 0.11 * appearance.em());
    switch (series.mark) {
    case Mark::Curve:
        return {curveShapes[static_cast<std::size_t>(series.hue) % curveShapes.size()], outline, color,
                0.75 * size};
    case Mark::Dots: return {Style::ssDisc, QPen(color, 0), color, 0.5 * size};
    case Mark::Diamonds: return {Style::ssDiamond, QPen(appearance.theme().card, 1), color, 1.1 * size};
    case Mark::Rings: return {Style::ssCircle, outline, Qt::NoBrush, 1.5 * size};
    case Mark::Crosses: return {Style::ssCross, QPen(color, 0.18 * appearance.em()), Qt::NoBrush, size};
    default: return {};
    }
}

double leastGap(const Chart& chart)
{
    double gap = std::numeric_limits<double>::infinity();
    for (const Series& series : chart.series) {
        for (std::size_t i = 1; isBars(series.mark) && i < series.points.size(); ++i) {
            gap = std::min(gap, series.points[i].x - series.points[i - 1].x);
        }
    }
    return std::isfinite(gap) ? gap : 1;
}

class SeriesDrawer {
public:
    SeriesDrawer(QCustomPlot& canvas, const Chart& chart, const Appearance& appearance)
        : keys_(keyAxis(canvas, chart)),
          values_(valueAxis(canvas, chart)),
          appearance_(appearance),
          barWidth_(leastGap(chart) * (chart.onItsSide ? 0.7 : 0.85))
    {
    }

    void add(const Series& series)
    {
        QVector<double> xs;
        QVector<double> ys;
        for (const Point& point : series.points) {
            xs += point.x;
            ys += point.y;
        }
        for (std::size_t i = 0; series.samples && i < series.samples->size(); ++i) {
            xs += static_cast<double>(i);
            ys += (*series.samples)[i];
        }
        const QColor color = appearance_.theme().colorOf(series.hue);
        QCPAbstractPlottable* drawn =
            isBars(series.mark) ? addBars(series, xs, ys, color) : addGraph(series, xs, ys, color);
        drawn->setName(plainText(series.name));
        if (!series.name.empty()) {
            drawn->addToLegend();
        }
        addIntervals(series);
    }

private:
    QCPAbstractPlottable* addBars(const Series& series, const QVector<double>& xs, const QVector<double>& ys,
                                  const QColor& color)
    {
        auto* bars = new QCPBars(keys_, values_);
        bars->setData(xs, ys, true);
        bars->setWidth(barWidth_);
        bars->setPen(Qt::NoPen);
        // Pale enough for a dark symbol to show on it.
        bars->setBrush(mixed(appearance_.theme().card, color, 0.7));
        bars->setStackingGap(0);
        if (series.mark == Mark::StackedBars && lastBars_ != nullptr) {
            bars->moveAbove(lastBars_);
        }
        return lastBars_ = bars;
    }

    QCPAbstractPlottable* addGraph(const Series& series, const QVector<double>& xs, const QVector<double>& ys,
                                   const QColor& color)
    {
        auto* graph = new QCPGraph(keys_, values_);
        graph->setData(xs, ys, true);
        // A pen of any other width makes a long signal a hundred times slower.
        constexpr int mostThickSteps = 2000;
        const bool isThin =
            series.mark == Mark::Signal || (series.mark == Mark::Steps && xs.size() > mostThickSteps);
        const double width = isThin ? 0 : (series.mark == Mark::Dashes ? 0.08 : 0.13) * appearance_.em();
        graph->setPen(QPen(color, width, series.mark == Mark::Dashes ? Qt::DashLine : Qt::SolidLine));
        graph->setAntialiased(series.mark != Mark::Steps);
        const bool hasLine = series.mark == Mark::Signal || series.mark == Mark::Line ||
                             series.mark == Mark::Curve || series.mark == Mark::Dashes;
        graph->setLineStyle(series.mark == Mark::Steps ? QCPGraph::lsStepCenter
                            : hasLine                  ? QCPGraph::lsLine
                                                       : QCPGraph::lsNone);
        graph->setScatterStyle(symbolOf(series, color, appearance_));
        return graph;
    }

    /// They hang on an unseen graph, since QCustomPlot's error bars know nothing of stacking.
    void addIntervals(const Series& series)
    {
        QVector<double> xs;
        QVector<double> middles;
        QVector<double> halves;
        for (const Point& point : series.points) {
            if (point.interval) {
                xs += point.x;
                middles += (point.interval->low + point.interval->high) / 2;
                halves += (point.interval->high - point.interval->low) / 2;
            }
        }
        if (xs.isEmpty()) {
            return;
        }
        auto* anchor = new QCPGraph(keys_, values_);
        anchor->setData(xs, middles, true);
        anchor->setLineStyle(QCPGraph::lsNone);
        auto* whiskers = new QCPErrorBars(keys_, values_);
        whiskers->setDataPlottable(anchor);
        whiskers->setData(halves);
        whiskers->setSymbolGap(0);
        whiskers->setWhiskerWidth(0.6 * appearance_.em());
        whiskers->setPen(QPen(appearance_.theme().colorOf(isBars(series.mark) ? Hue::Ink : series.hue), 1));
    }

    QCPAxis* keys_;
    QCPAxis* values_;
    const Appearance& appearance_;
    double barWidth_;
    QCPBars* lastBars_ = nullptr;
};

} // namespace

class PlotCanvas : public QCustomPlot {
public:
    bool isDrawnAfresh = false;

private:
    void paintEvent(QPaintEvent* event) override
    {
        if (!isDrawnAfresh) {
            return QCustomPlot::paintEvent(event);
        }
        QCPPainter painter(this);
        painter.setMode(QCPPainter::pmVectorized);
        painter.setMode(QCPPainter::pmNonCosmetic);
        toPainter(&painter, width(), height());
    }
};

Plot::Plot(const Appearance& appearance, const Text& name, QSizeF leastEms)
    : ThemedWidget(appearance, leastEms), canvas_(new PlotCanvas)
{
    setAccessibleName(plainText(name));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(canvas_);
    canvas_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    canvas_->setFocusPolicy(Qt::NoFocus);
    // A right click must reach the window, which offers the exports.
    canvas_->setAttribute(Qt::WA_NoMousePropagation, false);
    canvas_->setAutoAddPlottableToLegend(false);
    canvas_->setLocale(QLocale::c());
    canvas_->plotLayout()->addElement(0, 1, canvas_->legend);
    canvas_->axisRect()->insetLayout()->simplify();

    connect(canvas_, &QCustomPlot::afterLayout, this, &Plot::placeItems);
    connect(canvas_, &QCustomPlot::mousePress, this,
            [this](const QMouseEvent* event) { pressedAt_ = event->pos(); });
    connect(canvas_, &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) {
        canvas_->setCursor(zooms_                     ? Qt::OpenHandCursor
                           : tagAt(event->position()) ? Qt::PointingHandCursor
                                                      : Qt::ArrowCursor);
    });
    connect(canvas_, &QCustomPlot::mouseRelease, this, [this](const QMouseEvent* event) {
        constexpr int longestClick = 4;
        if (event->button() != Qt::LeftButton ||
            (event->pos() - pressedAt_).manhattanLength() > longestClick) {
            return;
        }
        const std::optional<int> tag = tagAt(event->position());
        emit clickedAt(canvas_->xAxis->pixelToCoord(event->position().x()));
        if (tag) {
            emit pointClicked(*tag);
        }
    });
    appearance.follow(this, [this] {
        const Interval shown = xRange();
        rebuild();
        if (zooms_) {
            setXRange(shown);
        }
    });
}

void Plot::setChart(Chart chart)
{
    chart_ = std::move(chart);
    rebuild();
}

void Plot::allowZoom()
{
    zooms_ = true;
    setFocusPolicy(Qt::TabFocus);
    canvas_->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    canvas_->axisRect()->setRangeDrag(Qt::Horizontal);
    canvas_->axisRect()->setRangeZoom(Qt::Horizontal);
    connect(canvas_->xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this,
            [this](const QCPRange& range) {
                if (!zoomLimits_) {
                    return;
                }
                if (const QCPRange bounded = range.bounded(zoomLimits_->low, zoomLimits_->high);
                    bounded != range) {
                    canvas_->xAxis->setRange(bounded);
                } else {
                    emit xRangeChanged(xRange());
                }
            });
}

Interval Plot::xRange() const
{
    return {canvas_->xAxis->range().lower, canvas_->xAxis->range().upper};
}

void Plot::setXRange(Interval range)
{
    canvas_->xAxis->setRange(range.low, range.high);
    canvas_->replot(QCustomPlot::rpQueuedReplot);
}

void Plot::keyPressEvent(QKeyEvent* event)
{
    const auto [low, high] = xRange();
    const double quarter = (high - low) / 4;
    switch (event->key()) {
    case Qt::Key_Plus: return setXRange({low + quarter, high - quarter});
    case Qt::Key_Minus: return setXRange({low - 2 * quarter, high + 2 * quarter});
    case Qt::Key_BracketLeft: return setXRange({low - quarter, high - quarter});
    case Qt::Key_BracketRight: return setXRange({low + quarter, high + quarter});
    default: event->ignore();
    }
}

void Plot::rebuild()
{
    zoomLimits_.reset();
    canvas_->clearPlottables();
    canvas_->legend->clear();
    canvas_->setBackground(theme().card);
    QCPAxis& keys = *keyAxis(*canvas_, chart_);
    QCPAxis& values = *valueAxis(*canvas_, chart_);
    styleAxis(keys, chart_.x, appearance());
    styleAxis(values, chart_.y, appearance());
    canvas_->xAxis->ticker()->setTickCount(sizeHint().width() < 30 * em() ? 3 : 6);
    canvas_->yAxis->setRangeReversed(chart_.onItsSide);
    canvas_->yAxis->grid()->setVisible(!chart_.onItsSide);
    canvas_->axisRect()->setMinimumMargins({0, appearance().pixels(0.6), appearance().pixels(1.2), 0});

    SeriesDrawer drawer(*canvas_, chart_, appearance());
    for (const Series& series : chart_.series) {
        drawer.add(series);
    }
    fitRange(keys, chart_.x);
    fitRange(values, chart_.y);
    zoomLimits_ = xRange();
    rebuildLegend();
    canvas_->replot(QCustomPlot::rpQueuedReplot);
}

/// A long legend stands at the right, and a short one above.
void Plot::rebuildLegend()
{
    constexpr int mostInARow = 5;
    QCPLegend& legend = *canvas_->legend;
    QCPLayoutGrid& grid = *canvas_->plotLayout();
    const bool isLong = legend.itemCount() > mostInARow;
    grid.take(&legend);
    grid.simplify();
    legend.setVisible(legend.itemCount() > 0);
    if (!isLong) {
        grid.insertRow(0);
    }
    grid.addElement(0, isLong ? 1 : 0, &legend);
    grid.setRowSpacing(0);
    grid.setRowStretchFactor(0, isLong ? 1 : 0.001);
    grid.setColumnStretchFactor(isLong ? 1 : 0, isLong ? 0.001 : 1);

    legend.setFillOrder(isLong ? QCPLayoutGrid::foRowsFirst : QCPLayoutGrid::foColumnsFirst);
    legend.setMargins({});
    legend.setRowSpacing(0);
    legend.setColumnSpacing(appearance().pixels(0.7));
    legend.setBorderPen(Qt::NoPen);
    legend.setBrush(Qt::NoBrush);
    legend.setFont(textFont(0.9));
    legend.setTextColor(theme().ink);
    legend.setIconSize(appearance().pixels(1.15), appearance().pixels(1.1));
    for (int i = 0; i < legend.itemCount(); ++i) {
        QCPLayoutElement& item = *legend.item(i);
        item.setMaximumSize(item.minimumOuterSizeHint());
    }
    // Takes up the spare room, which would otherwise limit the plot to the legend's length.
    legend.addElement(new QCPLayoutElement(canvas_));
}

/// Only those in view are made, and none if they would run into each other.
void Plot::placeItems()
{
    canvas_->clearItems();
    placeBands();
    placeAnnotations();
}

void Plot::placeBands()
{
    const Interval shown = xRange();
    auto inView = chart_.bands | std::views::filter([shown](const Band& band) {
                      return band.span.high > shown.low && band.span.low < shown.high;
                  });
    constexpr int leastPixels = 5;
    if (std::ranges::distance(inView) * leastPixels > canvas_->axisRect()->width()) {
        return;
    }
    for (const Band& band : inView) {
        auto* item = new QCPItemRect(canvas_);
        item->setLayer("grid");
        item->setPen(Qt::NoPen);
        item->setBrush(mixed(theme().card, theme().colorOf(band.hue), 0.17));
        item->topLeft->setCoords(band.span.low, canvas_->yAxis->range().upper);
        item->bottomRight->setCoords(band.span.high, canvas_->yAxis->range().lower);
    }
}

void Plot::placeAnnotations()
{
    const QCPAxis& keys = *keyAxis(*canvas_, chart_);
    auto inView = chart_.annotations | std::views::filter([&keys](const Annotation& note) {
                      return keys.range().contains(note.x);
                  });
    if (!chart_.onItsSide &&
        static_cast<double>(std::ranges::distance(inView)) * 0.55 * em() > canvas_->axisRect()->width()) {
        return;
    }
    for (const Annotation& note : inView) {
        auto* item = new QCPItemText(canvas_);
        item->setText(plainText(note.text));
        item->setFont(textFont(chart_.onItsSide ? 0.92
                               : static_cast<double>(std::ranges::distance(inView)) * 1.2 * em() < width() &&
                                       height() > 11 * em()
                                   ? 1.45
                                   : 0.92,
                               QFont::DemiBold));
        item->setColor(theme().colorOf(note.hue));
        item->setClipToAxisRect(false);
        item->setPadding({chart_.onItsSide ? appearance().pixels(0.7) : 0, 0, 0, 0});
        item->setPositionAlignment(chart_.onItsSide ? Qt::AlignLeft | Qt::AlignVCenter
                                                    : Qt::AlignHCenter | Qt::AlignBottom);
        item->position->setAxes(keyAxis(*canvas_, chart_), valueAxis(*canvas_, chart_));
        item->position->setCoords(note.x, note.y);
    }
}

QPoint Plot::pixelOf(double x, double y) const
{
    const QPointF pixel(keyAxis(*canvas_, chart_)->coordToPixel(x),
                        valueAxis(*canvas_, chart_)->coordToPixel(y));
    return (chart_.onItsSide ? pixel.transposed() : pixel).toPoint();
}

std::optional<int> Plot::tagAt(QPointF pixel) const
{
    std::optional<int> nearest;
    double least = em();
    for (const Series& series : chart_.series) {
        if (series.points.empty() || !series.points.front().tag) {
            continue;
        }
        for (const Point& point : series.points) {
            const QPointF offset = pixel - pixelOf(point.x, point.y);
            // A bar is hit anywhere along its line.
            const double distance = isBars(series.mark) ? std::abs(chart_.onItsSide ? offset.y() : offset.x())
                                                        : std::hypot(offset.x(), offset.y());
            if (distance < least) {
                least = distance;
                nearest = point.tag;
            }
        }
    }
    return nearest;
}

void Plot::setDrawnAfresh(bool afresh)
{
    canvas_->isDrawnAfresh = afresh;
}

} // namespace expound::ui
