#pragma once

#include "engine/labs/leakage/experiment.h"
#include "engine/labs/report/chart.h"

namespace expound {

/// The samples alone.
Chart bareTraceChart(const Outcome& outcome);

/// Shades a burst and puts its letter above it.
void labelBurst(Chart& chart, const Burst& burst, Action action);

/// With each burst labelled as what really ran, and the recovered bits beneath.
Chart labelledTraceChart(const Outcome& outcome);

/// For the analyses of many runs. Some take further runs of the device. Throws Cancelled.
std::vector<Figure> figuresOf(const Experiment& experiment, const Outcome& outcome,
                              const Progress& progress = {});

} // namespace expound
