#pragma once

#include "engine/labs/report/chart.h"
#include "ui/kit/state/appearance.h"

namespace expound::ui {

/// Where a chart's words go, so that none is cut off at one width.
struct PlotFit {
    static constexpr double labelEms = 0.92;
    static constexpr double legendEms = 0.9;

    /// For a chart on its side that has no room for its names at the left.
    bool hasNamesAboveRows = false;
    /// None if the legend stands at the right.
    std::optional<int> legendColumns;
    /// Of the x axis's own ticks only one in so many is drawn, so that their labels stay apart.
    int tickStride = 1;
    /// In pixels.
    int rightMargin = 0;
    /// What the names and the legend's further lines take.
    double extraHeightEms = 0;

    bool operator==(const PlotFit&) const = default;
};

PlotFit fitOf(const Chart& chart, int width, const Appearance& appearance);

} // namespace expound::ui
