#pragma once

#include "engine/labs/report/table.h"
#include "ui/kit/state/qt_text.h"

#include <QAbstractTableModel>
#include <QCache>

namespace expound::ui {

/// An engine Table for Qt's views. Only the rows on screen are made.
class TableModel : public QAbstractTableModel {
public:
    void setTable(Table table)
    {
        beginResetModel();
        table_ = std::move(table);
        rows_.clear();
        endResetModel();
    }

    const Table& table() const { return table_; }

    Text textAt(int row, int column) const
    {
        if (!rows_.contains(row)) {
            rows_.insert(row, new Row(table_.row(row)));
        }
        return (*rows_[row])[column];
    }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : table_.rowCount;
    }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        return role == Qt::DisplayRole ? plainText(textAt(index.row(), index.column())) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Vertical || section >= columnCount()) {
            return {};
        }
        if (role == Qt::TextAlignmentRole) {
            return alignmentOf(section).toInt();
        }
        return role == Qt::DisplayRole ? plainText(table_.columns[section].heading) : QVariant();
    }

    Qt::Alignment alignmentOf(int column) const
    {
        return (table_.columns[column].alignment == Alignment::Right ? Qt::AlignRight : Qt::AlignLeft) |
               Qt::AlignVCenter;
    }

private:
    Table table_;
    mutable QCache<int, Row> rows_{256};
};

} // namespace expound::ui
