#include "ui/kit/widgets/table_view.h"

#include "ui/kit/widgets/typeset.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <numeric>

namespace expound::ui {

namespace {

constexpr double paddingEms = 0.6;

QFont cellFont(const Appearance& appearance, Qt::Alignment alignment)
{
    return appearance.font(0.98, QFont::Normal,
                           alignment.testFlag(Qt::AlignRight) ? Face::Digits : Face::Text);
}

class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(const Appearance& appearance, const TableModel& model, const std::optional<int>& marked,
                 const TableView::CellHues& hues, QObject* parent)
        : QStyledItemDelegate(parent), appearance_(appearance), model_(model), marked_(marked), hues_(hues)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = appearance_.theme();
        const bool isMarked = index.row() == marked_;
        painter->fillRect(option.rect, isMarked               ? theme.squaring
                                       : index.row() % 2 == 1 ? mixed(theme.card, theme.border, 0.25)
                                                              : theme.card);
        if (const std::optional<Hue> hue = hues_ ? hues_(index.row(), index.column()) : std::nullopt) {
            drawBox(*painter, option.rect.adjusted(2, 1, -2, -1), 4,
                    mixed(theme.card, theme.colorOf(*hue), 0.22));
        }
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            drawBox(*painter, option.rect.adjusted(1, 1, -1, -1), 2, {}, theme.ink);
        }
        const int padding = appearance_.pixels(paddingEms);
        const Qt::Alignment alignment = model_.alignmentOf(index.column());
        drawFitted(*painter, option.rect.adjusted(padding, 0, -padding, 0),
                   model_.textAt(index.row(), index.column()),
                   {cellFont(appearance_, alignment), isMarked ? theme.onAccent : theme.ink, alignment});
    }

private:
    const Appearance& appearance_;
    const TableModel& model_;
    const std::optional<int>& marked_;
    const TableView::CellHues& hues_;
};

} // namespace

TableView::TableView(const Appearance& appearance, const Text& name, QSizeF leastEms)
    : appearance_(appearance), leastEms_(leastEms)
{
    setAccessibleName(plainText(name));
    setModel(&model_);
    setItemDelegate(new CellDelegate(appearance, model_, marked_, hues_, this));
    setShowGrid(false);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionsClickable(false);
    appearance.follow(this, [this] { setRowEms(rowEms_); });
}

void TableView::setRowEms(double ems)
{
    rowEms_ = ems;
    verticalHeader()->setDefaultSectionSize(appearance_.pixels(ems));
    fitColumns();
}

void TableView::setTable(Table table)
{
    const int scrolled = verticalScrollBar()->value();
    marked_.reset();
    model_.setTable(std::move(table));
    fitColumns();
    verticalScrollBar()->setValue(scrolled);
}

void TableView::markRow(std::optional<int> row)
{
    marked_ = row;
    scrollTo(model_.index(row.value_or(0), std::max(0, columnAt(0))), PositionAtCenter);
    viewport()->update();
}

void TableView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
    if (marked_) {
        markRow(marked_);
    }
}

void TableView::fitColumns()
{
    // A sample of the rows is enough, since a longer cell shrinks its type.
    constexpr int sampledRows = 24;
    const double padding = 2 * appearance_.pixels(paddingEms) + 2;
    const auto headingWidth = [&](int column) {
        return padding + widthOf(table().columns[column].heading, appearance_.font(0.88, QFont::DemiBold));
    };
    std::vector<double> widths;
    for (int column = 0; column < model_.columnCount(); ++column) {
        const QFont font = cellFont(appearance_, model_.alignmentOf(column));
        widths.push_back(headingWidth(column));
        for (int row = model_.rowCount() - 1; row >= 0; row -= 1 + model_.rowCount() / sampledRows) {
            widths.back() = std::max(widths.back(), padding + widthOf(model_.textAt(row, column), font));
        }
    }
    const double scale = std::max(0.8, viewport()->width() / std::reduce(widths.begin(), widths.end(), 0.01));
    for (int column = 0; column < model_.columnCount(); ++column) {
        setColumnWidth(column,
                       static_cast<int>(std::max(headingWidth(column),
                                                 widths[column] * (scale < 1 ? 0.92 * scale : scale))));
    }
}

} // namespace expound::ui
