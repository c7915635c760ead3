#pragma once

#include "engine/labs/report/chart.h"
#include "ui/kit/state/appearance.h"

class QCPAxis;
class QCustomPlot;

namespace expound::ui {

/// The axis of a chart's x, which runs downwards if the chart is on its side.
QCPAxis* keyAxis(QCustomPlot& canvas, const Chart& chart);
QCPAxis* valueAxis(QCustomPlot& canvas, const Chart& chart);

void styleAxis(QCPAxis& drawn, const Axis& axis, const Appearance& appearance);
/// Needs the series to be drawn already.
void fitRange(QCPAxis& drawn, const Axis& axis);

} // namespace expound::ui
