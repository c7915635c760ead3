#pragma once

#include "engine/labs/report/chart.h"
#include "engine/power/plan/plan.h"

#include <QColor>

#include <array>

namespace expound::ui {

enum class Scheme { Light, Dark };

/// Every colour of the application. Each one that text is written in has a contrast of 4.5:1 or more
/// on the background, on a card and on any tint.
struct Theme {
    QColor background;
    QColor card;
    QColor border;
    QColor ink;
    QColor muted;
    QColor squaring;
    QColor multiplication;
    QColor table;
    QColor good;
    QColor bad;
    /// Text on a surface filled with one of the colours above.
    QColor onAccent;
    QColor bar;
    QColor barSelection;
    QColor barInk;
    /// After Okabe and Ito's palette for colour-blind eyes.
    std::array<QColor, 8> series;

    QColor colorOf(Hue hue) const;
    static QColor Theme::* roleOf(Action action);
    QColor colorOf(Action action) const { return this->*roleOf(action); }
    /// A pale surface that recalls a colour.
    QColor tint(const QColor& color) const;
};

const Theme& themeOf(Scheme scheme);

/// `from` at share 0, `to` at share 1.
QColor mixed(const QColor& from, const QColor& to, double share);

} // namespace expound::ui
