#pragma once

#include "engine/power/chains/addition_chain.h"
#include "ui/kit/state/appearance.h"

#include <QAbstractScrollArea>

namespace expound::ui {

/// A chain as a row of numbers. A doubling is a double line, and an addition two arcs. Each number has its
/// sum beneath it, or where that would be too long, ×2 or +.
class ChainGraph : public QAbstractScrollArea {
    Q_OBJECT

public:
    ChainGraph(const Appearance& appearance, const Text& name);

    /// Folded, a long chain has one line for a run of doublings whose numbers nothing else uses.
    enum class Detail { Whole, Folded };
    void setChain(AdditionChain chain, Detail detail);
    void select(std::optional<int> element);
    void scrollToEnd();
    /// Needs an element that is drawn.
    QRectF boxOf(int element) const;

    QSize sizeHint() const override { return {appearance_.pixels(20), appearance_.pixels(9.5)}; }
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

signals:
    void elementClicked(int element);

private:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { fitScrollBar(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void wheelEvent(QWheelEvent* event) override;

    /// An em, or more where a short chain has much room.
    double unit() const;
    double pitch() const;
    void fitScrollBar();
    void paintLinks(QPainter& painter, int element) const;

    const Appearance& appearance_;
    AdditionChain chain_;
    std::vector<Integer> elements_{1};
    /// The elements that are drawn, in order.
    std::vector<int> drawn_{0};
    double labelEms_ = 1;
    std::optional<int> selected_;
};

} // namespace expound::ui
