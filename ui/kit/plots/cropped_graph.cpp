#include "ui/kit/plots/cropped_graph.h"

#include <optional>

namespace expound::ui {

namespace {

/// Liang and Barsky's method: each edge narrows the share of the line that is kept.
std::optional<QLineF> partWithin(const QRectF& box, const QLineF& line)
{
    double from = 0;
    double to = 1;
    for (const auto& [outwards, room] : {std::pair(-line.dx(), line.x1() - box.left()),
                                         {line.dx(), box.right() - line.x1()},
                                         {-line.dy(), line.y1() - box.top()},
                                         {line.dy(), box.bottom() - line.y1()}}) {
        if (outwards < 0) {
            from = std::max(from, room / outwards);
        } else if (outwards > 0) {
            to = std::min(to, room / outwards);
        } else if (room < 0) {
            return {};
        }
    }
    return from <= to ? std::optional(QLineF(line.pointAt(from), line.pointAt(to))) : std::nullopt;
}

} // namespace

void CroppedGraph::drawLinePlot(QCPPainter* painter, const QVector<QPointF>& corners) const
{
    if (!painter->modes().testFlag(QCPPainter::pmVectorized)) {
        return QCPGraph::drawLinePlot(painter, corners);
    }
    QList<QVector<QPointF>> pieces;
    for (qsizetype i = 1; i < corners.size(); ++i) {
        if (const std::optional<QLineF> part = partWithin(clipRect(), {corners[i - 1], corners[i]})) {
            if (pieces.isEmpty() || pieces.back().back() != part->p1()) {
                pieces.append(QVector{part->p1()});
            }
            pieces.back() += part->p2();
        }
    }
    for (const QVector<QPointF>& piece : pieces) {
        QCPGraph::drawLinePlot(painter, piece);
    }
}

void CroppedGraph::drawScatterPlot(QCPPainter* painter, const QVector<QPointF>& points,
                                   const QCPScatterStyle& style) const
{
    QVector<QPointF> within = points;
    within.removeIf(
        [box = QRectF(clipRect()).adjusted(-1, -1, 1, 1)](QPointF point) { return !box.contains(point); });
    QCPGraph::drawScatterPlot(painter, within, style);
}

} // namespace expound::ui
