#pragma once

#include "engine/power/core/text.h"
#include "ui/kit/state/player.h"
#include "ui/kit/widgets/themed_widget.h"

#include <QPropertyAnimation>

namespace expound::ui {

/// A small label that travels over its parent, to show where a value comes from or goes.
class Courier : public ThemedWidget {
public:
    Courier(const Appearance& appearance, QWidget* parent);

    /// Between two points of the parent.
    void carry(const Text& label, QPoint from, QPoint to, Motion motion);
    void finish() { flight_.stop(); }

private:
    void paintEvent(QPaintEvent* event) override;

    Text label_;
    QPropertyAnimation flight_{this, "pos"};
};

} // namespace expound::ui
