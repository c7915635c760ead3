#pragma once

#include <qcustomplot.h>

namespace expound::ui {

/// Leaves out what lies beyond the axes when it is drawn into a file, since Qt 6.4 writes no clipping to SVG.
class CroppedGraph : public QCPGraph {
public:
    using QCPGraph::QCPGraph;

private:
    void drawLinePlot(QCPPainter* painter, const QVector<QPointF>& corners) const override;
    void drawScatterPlot(QCPPainter* painter, const QVector<QPointF>& points,
                         const QCPScatterStyle& style) const override;
};

} // namespace expound::ui
