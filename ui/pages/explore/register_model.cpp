#include "ui/pages/explore/register_model.h"

#include "engine/power/core/index_of.h"
#include "engine/power/core/quantity.h"
#include "engine/power/execution/narration.h"
#include "ui/kit/state/qt_text.h"

#include <algorithm>

namespace expound::ui {

void RegisterModel::setPosition(const Stepper& stepper)
{
    const bool isNewTrace = !stepper_ || stepper_->sharedTrace() != stepper.sharedTrace();
    if (isNewTrace) {
        beginResetModel();
    }
    stepper_ = stepper;
    if (isNewTrace) {
        chooseRows();
        endResetModel();
    } else {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

void RegisterModel::chooseRows()
{
    std::vector<Register> variables;
    std::vector<Register> table;
    for (Register reg = 0; reg < std::ssize(plan().registers); ++reg) {
        if (stepper_->trace().dataflow().contentOf(reg, stepper_->trace().operationCount())) {
            (plan().registers[reg].role == RegisterRole::Variable ? variables : table).push_back(reg);
        }
    }
    ingredients_.clear();
    for (const Operation& operation : plan().operations) {
        if (operation.phase != Phase::Main && operation.action != Action::LoadOne) {
            ingredients_.insert({operation.left, operation.right});
        }
    }
    hasTable_ = table.size() > 1;
    // A lone variable is already in every equation.
    showsVariables_ = variables.size() > 1 || !hasTable_;
    rows_ = showsVariables_ ? variables : std::vector<Register>();
    rows_.insert(rows_.end(), table.begin(), table.end());
}

int RegisterModel::readsInAll(Register reg) const
{
    return stepper_->trace().dataflow().readsOf(reg, stepper_->trace().operationCount());
}

Text RegisterModel::contentOf(Register reg, int room) const
{
    const Trace& trace = stepper_->trace();
    const std::optional<ValueId> value = trace.dataflow().contentOf(reg, stepper_->operationsDone());
    if (!value) {
        return {};
    }
    return trace.hasValues() ? Text(elided(trace.valueOf(*value), room)) : powerOf(trace, *value, room);
}

std::vector<Register> RegisterModel::entriesRead() const
{
    std::vector<Register> entries;
    for (const Event& event : stepper_->events()) {
        for (const Event::Power& operand : event.operands) {
            if (event.phase == Event::Phase::Main && isInTable(operand.slot)) {
                entries.push_back(operand.slot);
            }
        }
    }
    return entries;
}

std::vector<Register> RegisterModel::entriesStored() const
{
    std::vector<Register> entries;
    for (const Event& event : stepper_->events()) {
        if (event.result && isInTable(event.result->slot)) {
            entries.push_back(event.result->slot);
        }
    }
    return entries;
}

RegisterModel::Activity RegisterModel::activityOf(Register reg) const
{
    if (std::ranges::any_of(stepper_->events(), [reg](const Event& event) {
            return event.result && event.result->slot == reg;
        })) {
        return Activity::Written;
    }
    return std::ranges::count(entriesRead(), reg) > 0 ? Activity::Read : Activity::None;
}

Text RegisterModel::statusOf(Register reg, bool isWritten) const
{
    const Trace& trace = stepper_->trace();
    const RegisterRole role = plan().registers[reg].role;
    if (role == RegisterRole::Variable) {
        const std::optional<ValueId> value = trace.dataflow().contentOf(reg, stepper_->operationsDone());
        return value && trace.hasValues() ? powerOf(trace, *value, 11) : Text();
    }
    switch (activityOf(reg)) {
    case Activity::Read: return phrase("used now");
    case Activity::Written: return phrase("stored now");
    case Activity::None: break;
    }
    if (readsInAll(reg) == 0 && !isFutureHidden_) {
        return ingredients_.contains(reg) ? phrase("only used to build the table")
                                          : phrase("not needed for this exponent");
    }
    const int reads = trace.dataflow().readsOf(reg, stepper_->operationsDone());
    return reads > 0                       ? plural(reads, "used %1 time", "used %1 times")
           : isWritten && !isFutureHidden_ ? phrase("needed later")
                                           : Text();
}

RegisterModel::Entry RegisterModel::entryAt(int row) const
{
    constexpr int room = 13;
    const Trace& trace = stepper_->trace();
    const Register reg = rows_[row];
    const RegisterInfo& info = plan().registers[reg];
    const Text content = contentOf(reg, room);
    // The base's register changes once, if g is inverted.
    const std::optional<ValueId> named = trace.dataflow().contentOf(
        reg, info.role == RegisterRole::Base ? stepper_->operationsDone() : trace.operationCount());
    return {
        .name = info.role == RegisterRole::Variable ? info.text() : powerOf(trace, *named, 7),
        .content = content,
        .status = statusOf(reg, !content.empty()),
        .role = info.role,
        .activity = activityOf(reg),
        .isNeeded = isFutureHidden_ || readsInAll(reg) > 0,
    };
}

QVariant RegisterModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::ToolTipRole) {
        return toolTipText(phrase("Click to copy, with every digit"));
    }
    if (role != Qt::AccessibleTextRole) {
        return {};
    }
    const Entry entry = entryAt(index.row());
    return plainText(joined({entry.name, entry.content, entry.status}, ", "));
}

std::optional<int> RegisterModel::activeRow() const
{
    if (const std::vector<Register> read = entriesRead(); !read.empty()) {
        return indexOf(rows_, read.back());
    }
    const std::vector<Register> stored = entriesStored();
    return stored.empty() ? std::nullopt : std::optional(indexOf(rows_, stored.front()));
}

Table RegisterModel::table() const
{
    std::vector<Row> rows;
    for (int row = 0; row < rowCount(); ++row) {
        rows.push_back({entryAt(row).name, wholeContentAt(row), entryAt(row).status});
    }
    return tableOf({{phrase("Name")}, {phrase("Value"), Alignment::Right}, {phrase("Status")}}, rows);
}

bool RegisterModel::hasLongValues() const
{
    constexpr int mostShortBits = 13;
    return !stepper_->trace().hasValues() || bitLength(stepper_->trace().modulus()) > mostShortBits;
}

Text RegisterModel::title() const
{
    return !hasTable_        ? phrase("Variables")
           : showsVariables_ ? phrase("Variables and table")
                             : phrase("Lookup table");
}

Text RegisterModel::summary() const
{
    if (!hasTable_) {
        return {};
    }
    const auto powers = std::ranges::count_if(rows_, [this](Register reg) { return isInTable(reg); });
    const auto needed =
        std::ranges::count_if(rows_, [this](Register reg) { return isInTable(reg) && readsInAll(reg) > 0; });
    return joined({plural(powers, "%1 power", "%1 powers"),
                   isFutureHidden_ ? Text() : phrase("this e needs %1", needed)},
                  " · ");
}

Text RegisterModel::memoryNote() const
{
    const int entries = countTableEntries(plan());
    const Trace& trace = stepper_->trace();
    if (entries == 0 || !trace.hasValues()) {
        return {};
    }
    return plural(entries, "Besides g, the method keeps %1 entry in memory, which takes %2.",
                  "Besides g, the method keeps %1 entries in memory, which take %2.",
                  memorySize(1LL * entries * bitLength(trace.modulus())));
}

} // namespace expound::ui
