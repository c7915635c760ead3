#pragma once

#include "engine/labs/walkthrough/walkthrough.h"
#include "ui/kit/state/appearance.h"

#include <QAbstractScrollArea>

#include <memory>

namespace expound::ui {

/// A walk's sheet after some steps. What the last step wrote is filled, and what it read is outlined.
class SheetView : public QAbstractScrollArea {
public:
    explicit SheetView(const Appearance& appearance);

    void present(std::shared_ptr<const Walkthrough> walk, int step);

    /// From the top: the rows that stay in sight, and then those that it is scrolled to.
    std::vector<int> rowsInSight() const;
    /// What the labels, cells and notes cover once the sheet is written.
    QRectF writtenArea() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

private:
    /// The same at every step, so that nothing moves as the sheet fills.
    struct Grid {
        QSizeF cell;
        /// The corner of the first cell, or of its heading.
        QPointF origin;
        double labelWidth;
        /// 0 if there is no room for notes.
        double noteWidth;
        double labelEms;
        double cellEms;
        /// How many fit.
        int columns;
        int rows;
        int pinnedRows;
    };

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { follow(); }

    bool isTable() const { return !walk_->headings.empty(); }
    int columnCount() const { return std::max(walk_->columnCount, static_cast<int>(walk_->headings.size())); }
    /// Counted from the left.
    int slotOf(int column) const { return isTable() ? column : columnCount() - 1 - column; }
    int rowsWritten() const;
    double widestEms(Text Walkthrough::Row::* part) const;
    Grid grid() const;
    void follow();
    void paintRuling(QPainter& painter, const Grid& grid) const;
    void paintRow(QPainter& painter, const Grid& grid, int row, double top) const;
    void paintCell(QPainter& painter, const Grid& grid, Walkthrough::Place place, const QRectF& box) const;

    const Appearance& appearance_;
    std::shared_ptr<const Walkthrough> walk_;
    int step_ = 0;
    /// In type of 1 em.
    double widestLabelEms_ = 0;
    double widestNoteEms_ = 0;
};

} // namespace expound::ui
