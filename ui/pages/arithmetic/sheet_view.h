#pragma once

#include "engine/labs/walkthrough/walkthrough.h"
#include "ui/kit/state/appearance.h"

#include <QAbstractScrollArea>

namespace expound::ui {

/// A walk's sheet after some steps. What the last step wrote is filled, and what it read is outlined.
class SheetView : public QAbstractScrollArea {
public:
    explicit SheetView(const Appearance& appearance);

    void present(std::shared_ptr<const Walkthrough> walk, int step);

    QSize sizeHint() const override { return {appearance_.pixels(42), appearance_.pixels(22)}; }
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

private:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { follow(); }

    bool isTable() const { return !walk_->headings.empty(); }
    int columnCount() const { return std::max(walk_->columnCount, static_cast<int>(walk_->headings.size())); }
    double labelWidth() const { return appearance_.pixels(isTable() ? 9 : 8); }
    QSizeF cellSize() const;
    /// In cells, below the headings.
    QSize cellsInView() const;
    /// Counted from the left.
    int slotOf(int column) const { return isTable() ? column : columnCount() - 1 - column; }
    void follow();
    void paintCell(QPainter& painter, Walkthrough::Place place, const QRectF& box) const;

    const Appearance& appearance_;
    std::shared_ptr<const Walkthrough> walk_;
    int step_ = 0;
};

} // namespace expound::ui
