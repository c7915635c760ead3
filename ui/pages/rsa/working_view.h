#pragma once

#include "engine/labs/rsa/notation.h"
#include "engine/labs/rsa/working.h"
#include "ui/kit/widgets/themed_widget.h"

namespace expound::ui {

/// A private operation as boxes with live numbers. A box that is an exponentiation can be opened.
class WorkingView : public ThemedWidget {
    Q_OBJECT

public:
    enum class Values { Hidden, Shown };

    explicit WorkingView(const Appearance& appearance);

    void present(Working working, NumberNotation notation, Values values);
    /// Stands in the place of a working with no boxes.
    void setExcuse(const Text& excuse);
    QRectF boxAt(int index) const;

signals:
    void opened(const expound::Problem& problem);

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    /// On a phone, and in a tall card, the working's columns stand one below the other.
    bool runsDown() const { return appearance().isNarrow() || height() > 0.65 * width(); }
    void drawLink(QPainter& painter, const QRectF& from, const QRectF& to) const;
    Text shownValue(const Working::Box& box, int room) const;

    Working working_;
    NumberNotation notation_ = NumberNotation::Decimal;
    Values values_ = Values::Shown;
    Text excuse_;
    int selected_ = 0;
};

} // namespace expound::ui
