#include "engine/labs/walkthrough/sheet_table.h"

namespace expound {

Table sheetTable(const std::shared_ptr<const Walkthrough>& walk, int step)
{
    const bool hasDigits = walk->headings.empty();
    const int count = hasDigits ? walk->columnCount : static_cast<int>(walk->headings.size());
    const auto columnAt = [hasDigits, count](int slot) { return hasDigits ? count - 1 - slot : slot; };
    Table table{
        .columns = {{}},
        .rowCount = static_cast<int>(std::ranges::count_if(
            walk->rows, [step](const Walkthrough::Row& row) { return row.step <= step; })),
        .row =
            [=](int row) {
                Row cells{walk->rows[row].label};
                for (int slot = 0; slot < count; ++slot) {
                    const Walkthrough::Writing* writing = walk->writingAt({row, columnAt(slot)}, step);
                    cells.push_back(writing != nullptr ? writing->text : Text());
                }
                return cells;
            },
    };
    for (int slot = 0; slot < count; ++slot) {
        table.columns.push_back(
            {hasDigits ? formula("r^{%1}", columnAt(slot)) : walk->headings[slot], Alignment::Right});
    }
    return table;
}

} // namespace expound
