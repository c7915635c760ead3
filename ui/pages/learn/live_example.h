#pragma once

#include "engine/power/core/text.h"
#include "engine/power/include/expound/event.h"
#include "ui/kit/widgets/themed_widget.h"

#include <QTimer>

namespace expound::ui {

/// A small power by square-and-multiply, which plays by itself: the bits, the steps and their values. A click
/// on a bit flips it, and the arrow keys go through the exponents.
class LiveExample : public ThemedWidget {
    Q_OBJECT

public:
    static constexpr int base = 5;
    static constexpr int modulus = 391;

    explicit LiveExample(const Appearance& appearance);

    int exponent() const { return exponent_; }
    int stepCount() const { return static_cast<int>(steps_.size()); }

signals:
    void exponentChanged();

private:
    static constexpr int bitCount = 5;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent*) override { play(); }
    void hideEvent(QHideEvent*) override { clock_.stop(); }

    void setExponent(int exponent);
    void play();
    QRectF boxOfBit(int place) const;
    void paintBit(QPainter& painter, int place) const;
    void paintStep(QPainter& painter, int index) const;

    int exponent_ = 0;
    std::vector<Event> steps_;
    int stepsShown_ = 0;
    QTimer clock_;
};

} // namespace expound::ui
