#include "ui/kit/widgets/wrap_layout.h"

#include <QWidget>

#include <numeric>

namespace expound::ui {

WrapLayout::WrapLayout(const Appearance& appearance, double gapEms, QWidget* parent) : QLayout(parent)
{
    setContentsMargins({});
    appearance.follow(this, [this, &appearance, gapEms] { setSpacing(appearance.pixels(gapEms)); });
}

void WrapLayout::setStretch(QWidget* widget, int stretch)
{
    QSizePolicy policy = widget->sizePolicy();
    policy.setHorizontalStretch(stretch);
    widget->setSizePolicy(policy);
}

void WrapLayout::add(QWidget* widget, int stretch)
{
    setStretch(widget, stretch);
    addWidget(widget);
}

void WrapLayout::addBefore(const QWidget* later, QWidget* widget, int stretch)
{
    add(widget, stretch);
    items_.move(count() - 1, indexOf(later));
}

QList<WrapLayout::Row> WrapLayout::rowsFor(int width) const
{
    QList<Row> rows;
    int used = 0;
    for (QLayoutItem* item : items_) {
        if (item->isEmpty()) {
            continue;
        }
        const int wanted = std::min(width, item->sizeHint().width());
        if (rows.isEmpty() || used + wanted > width) {
            rows.emplaceBack();
            used = 0;
        }
        rows.back().items.append(item);
        rows.back().widths.append(wanted);
        used += wanted + spacing();
    }
    for (Row& row : rows) {
        widen(row, width);
    }
    return rows;
}

void WrapLayout::widen(Row& row, int width) const
{
    const auto stretchOf = [](const QLayoutItem* item) {
        return item->widget()->sizePolicy().horizontalStretch();
    };
    int stretch = std::transform_reduce(row.items.begin(), row.items.end(), 0, std::plus(), stretchOf);
    int spare = width - std::reduce(row.widths.begin(), row.widths.end()) -
                spacing() * static_cast<int>(row.items.size() - 1);
    for (int i = 0; i < row.items.size(); ++i) {
        const QLayoutItem* item = row.items[i];
        const int extra = stretch == 0 ? 0 : spare * stretchOf(item) / stretch;
        spare -= extra;
        stretch -= stretchOf(item);
        row.widths[i] += extra;
        row.height = std::max(row.height, item->hasHeightForWidth() ? item->heightForWidth(row.widths[i])
                                                                    : item->sizeHint().height());
    }
}

int WrapLayout::heightForWidth(int width) const
{
    int height = 0;
    for (const Row& row : rowsFor(width)) {
        height += row.height + spacing();
    }
    return std::max(0, height - spacing());
}

QSize WrapLayout::sizeHint() const
{
    int width = 0;
    for (const QLayoutItem* item : items_) {
        width += item->isEmpty() ? 0 : item->sizeHint().width() + spacing();
    }
    width = std::max(0, width - spacing());
    return {width, heightForWidth(width)};
}

void WrapLayout::setGeometry(const QRect& box)
{
    QLayout::setGeometry(box);
    const QList<Row> rows = rowsFor(box.width());
    const int spare = box.height() - heightForWidth(box.width());
    int y = box.top();
    for (const Row& row : rows) {
        const int height = row.height + spare / static_cast<int>(rows.size());
        int x = box.left();
        for (int i = 0; i < row.items.size(); ++i) {
            row.items[i]->setGeometry({x, y, row.widths[i], height});
            x += row.widths[i] + spacing();
        }
        y += height + spacing();
    }
}

} // namespace expound::ui
