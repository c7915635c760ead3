#pragma once

#include "ui/kit/state/player.h"
#include "ui/kit/widgets/themed_widget.h"
#include "ui/pages/rsa/way_layout.h"

#include <QPainter>
#include <QVariantAnimation>

#include <memory>
#include <vector>

namespace expound::ui {

class TermMarks;

/// A message's way from the sender, past an eavesdropper, to the receiver, as far as one step.
class WayView : public ThemedWidget {
    Q_OBJECT

public:
    explicit WayView(const Appearance& appearance);

    void present(std::shared_ptr<const Exchange> exchange, int step, NumberNotation notation,
                 Motion motion = {});
    /// The line with a stage's name. For a power, a click on it opens that.
    QRectF headingOf(int stage) const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

signals:
    void opened(const expound::Problem& problem);

private:
    /// The values that a box has room for.
    struct Cells {
        struct Cell {
            QRectF box;
            Text text;
            /// Null for the mark that stands for those left out.
            const Exchange::Value* value;
        };

        QFont font;
        std::vector<Cell> cells;
    };

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    WayLayout currentLayout() const { return WayLayout::of(*exchange_, size(), em()); }
    bool isReached(int stage) const { return exchange_->stages[stage].values.front().step <= step_; }
    /// The first value that the step has made, or else the stage's first.
    const Exchange::Value& currentValue(int stage) const;
    Cells cellsOf(int stage, const QRectF& box, double unit) const;
    const Exchange::Value* valueAt(QPointF point) const;
    void drawLane(QPainter& painter, const WayLayout& layout, std::size_t place);
    void drawArrowInto(QPainter& painter, const WayLayout& layout, int stage) const;
    void drawStage(QPainter& painter, const QRectF& box, double unit, int stage) const;

    std::shared_ptr<const Exchange> exchange_ = std::make_shared<Exchange>();
    int step_ = 0;
    NumberNotation notation_ = NumberNotation::Decimal;
    /// From 0 to 1, while the stages of this step slide in from the one before.
    QVariantAnimation arrival_;
    TermMarks* terms_;
};

} // namespace expound::ui
