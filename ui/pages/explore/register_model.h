#pragma once

#include "engine/labs/report/table.h"
#include "engine/power/execution/stepper.h"

#include <QAbstractListModel>

#include <set>

namespace expound::ui {

/// The variables and the table of a plan, as they stand at one position.
class RegisterModel : public QAbstractListModel {
public:
    enum class Activity { None, Read, Written };
    struct Entry {
        Text name;
        /// Empty until it is written.
        Text content;
        Text status;
        RegisterRole role;
        Activity activity;
        /// Whether a step after the table reads it, as far as that may be told.
        bool isNeeded;
    };

    void setPosition(const Stepper& stepper);
    /// Nothing then tells which entries will be needed. It takes effect with the next position.
    void setFutureHidden(bool hidden) { isFutureHidden_ = hidden; }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;

    Entry entryAt(int row) const;
    /// With every digit.
    Text wholeContentAt(int row) const { return contentOf(rows_[row], std::numeric_limits<int>::max()); }
    /// The row of the table that the current step reads, or else writes.
    std::optional<int> activeRow() const;
    /// With every digit.
    Table table() const;

    bool hasLongValues() const;
    Text title() const;
    /// Counts the rows that are shown.
    Text summary() const;
    /// What the table costs in memory; empty if there is none.
    Text memoryNote() const;

private:
    void chooseRows();
    const Plan& plan() const { return stepper_->trace().plan(); }
    bool isInTable(Register reg) const { return plan().registers[reg].role != RegisterRole::Variable; }
    /// The entries that the scan reads at this position.
    std::vector<Register> entriesRead() const;
    std::vector<Register> entriesStored() const;
    Text contentOf(Register reg, int room) const;
    Activity activityOf(Register reg) const;
    Text statusOf(Register reg, bool isWritten) const;
    int readsInAll(Register reg) const;

    std::optional<Stepper> stepper_;
    std::vector<Register> rows_;
    /// Those that the table is made from.
    std::set<Register> ingredients_;
    bool isFutureHidden_ = false;
    bool hasTable_ = false;
    bool showsVariables_ = false;
};

} // namespace expound::ui
