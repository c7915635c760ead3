#pragma once

#include "ui/kit/state/appearance.h"

#include <QLayout>

namespace expound::ui {

/// A row that continues on further lines when its widgets' preferred widths do not fit.
/// Spare width goes to the widgets with a stretch, and spare or lacking height to every line alike.
class WrapLayout : public QLayout {
public:
    WrapLayout(const Appearance& appearance, double gapEms, QWidget* parent = nullptr);
    ~WrapLayout() override { qDeleteAll(items_); }

    void add(QWidget* widget, int stretch = 0);
    static void setStretch(QWidget* widget, int stretch);

    void addBefore(const QWidget* later, QWidget* widget, int stretch = 0);

    void addItem(QLayoutItem* item) override { items_.append(item); }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override { return index < count() ? items_.takeAt(index) : nullptr; }
    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSize() const override { return {0, 0}; }
    void setGeometry(const QRect& box) override;

private:
    struct Row {
        QList<QLayoutItem*> items;
        QList<int> widths;
        int height = 0;
    };

    QList<Row> rowsFor(int width) const;
    void widen(Row& row, int width) const;

    QList<QLayoutItem*> items_;
};

} // namespace expound::ui
