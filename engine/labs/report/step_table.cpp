#include "engine/labs/report/step_table.h"

#include <algorithm>

namespace expound {
namespace {

Text groupHeading(const Plan& plan, int index)
{
    const Operation& operation = plan.operations[index];
    if (index > 0 && inSameGroup(operation, plan.operations[index - 1])) {
        return {};
    }
    if (operation.window != nowhere) {
        return plan.partition.shortLabel(plan.partition.windows[operation.window]);
    }
    return nameOf(operation.phase);
}

Row workedRow(const Trace& trace, int index, int room)
{
    const Operation& operation = trace.plan().operations[index];
    Row row{{}, groupHeading(trace.plan(), index), phrase("load"), equationInExponents(trace, index, room)};
    if (isStep(operation.action)) {
        const std::string letter(1, letterOf(operation.action));
        row[0] = std::ranges::upper_bound(trace.steps(), index) - trace.steps().begin();
        row[2] = operation.dummy ? phrase("%1 (dummy)", letter) : Text(letter);
    }
    if (trace.hasValues()) {
        row.push_back(equationInValues(trace, index, room));
    }
    if (trace.montgomeryShift()) {
        row.push_back(equationInResidues(trace, index, room));
    }
    return row;
}

} // namespace

Table workedSteps(const std::shared_ptr<const Trace>& trace, int room)
{
    Table table{
        .columns = {{phrase("Step"), Alignment::Right},
                    {phrase("Window")},
                    {phrase("Operation")},
                    {phrase("In exponents")}},
        .rowCount = trace->operationCount(),
        .row = [trace, room](int index) { return workedRow(*trace, index, room); },
        .notes = {phrase("%1 in %2 (counted).", statement(*trace, unlimitedRoom),
                         costSummary(trace->tally()))},
    };
    if (trace->hasValues()) {
        table.columns.push_back({phrase("In values")});
    }
    if (trace->montgomeryShift()) {
        table.columns.push_back({phrase("In Montgomery residues")});
        table.notes.push_back(phrase("R = 2^{%1}; %2; %3.", *trace->montgomeryShift(),
                                     conversionIn(*trace, room), conversionOut(*trace, room)));
    }
    return table;
}

} // namespace expound
