#include "ui/kit/plots/plot.h"

#include "ui/kit/plots/axes.h"
#include "ui/kit/plots/series.h"
#include "ui/kit/state/qt_text.h"

#include <QVBoxLayout>
#include <qcustomplot.h>

#include <ranges>

namespace expound::ui {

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
    // QCustomPlot cannot paint into an empty buffer.
    canvas_->setMinimumSize(1, 1);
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
    // On its side, the longest bar's label may run past the axis.
    canvas_->axisRect()->setMinimumMargins(
        {0, appearance().pixels(0.6), appearance().pixels(chart_.onItsSide ? 3 : 1.2), 0});

    drawSeries(*canvas_, chart_, appearance());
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
        item->topLeft->setCoords(std::max(band.span.low, shown.low), canvas_->yAxis->range().upper);
        item->bottomRight->setCoords(std::min(band.span.high, shown.high), canvas_->yAxis->range().lower);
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
