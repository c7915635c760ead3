#pragma once

#include "ui/kit/state/appearance.h"

#include <QMouseEvent>
#include <QWidget>

namespace expound::ui {

/// A widget that paints itself from the theme, and measures itself in ems.
class ThemedWidget : public QWidget {
public:
    ThemedWidget(const Appearance& appearance, QSizeF leastEms) : appearance_(appearance), leastEms_(leastEms)
    {
        connect(&appearance, &Appearance::changed, this, [this] {
            updateGeometry();
            update();
        });
    }

    QSize sizeHint() const override { return (leastEms_ * em()).toSize(); }
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    /// Only the left button works a picture. The right one is for the menu of exports.
    bool event(QEvent* event) override
    {
        const bool isPress =
            event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
        return (isPress && static_cast<QMouseEvent*>(event)->button() != Qt::LeftButton) ||
               QWidget::event(event);
    }

    const Appearance& appearance() const { return appearance_; }
    const Theme& theme() const { return appearance_.theme(); }
    double em() const { return appearance_.em(); }
    QFont textFont(double ems = 1, QFont::Weight weight = QFont::Normal) const
    {
        return appearance_.font(ems, weight);
    }
    QFont digitFont(double ems = 1, QFont::Weight weight = QFont::Normal) const
    {
        return appearance_.font(ems, weight, Face::Digits);
    }

    void setLeastEms(QSizeF ems)
    {
        if (std::exchange(leastEms_, ems) != ems) {
            updateGeometry();
        }
    }

private:
    const Appearance& appearance_;
    QSizeF leastEms_;
};

} // namespace expound::ui
