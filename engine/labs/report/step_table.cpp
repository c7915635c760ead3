#include "engine/labs/report/step_table.h"

namespace expound {
namespace {

Text groupHeading(const Event& event)
{
    return event.window ? Text(event.window->label) : nameOf(event.phase);
}

Row workedRow(const Trace& trace, const Event& event, bool opensGroup, int room)
{
    Row row{{}, opensGroup ? groupHeading(event) : Text(), phrase("load"), equationInExponents(event, room)};
    if (event.isStep()) {
        const std::string letter(1, letterOf(actionOf(event)));
        row[0] = event.soFar.steps();
        row[2] = event.isDummy ? phrase("%1 (dummy)", letter) : Text(letter);
    }
    if (trace.hasValues()) {
        row.push_back(equationInValues(event, room));
    }
    if (trace.montgomeryShift()) {
        row.push_back(equationInResidues(trace, event, room));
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
        .row =
            [trace, room, reader = EventReader(*trace)](int index) mutable {
                const std::vector<Operation>& operations = trace->plan().operations;
                const bool opensGroup = index == 0 || !inSameGroup(operations[index], operations[index - 1]);
                return workedRow(*trace, reader.operation(index), opensGroup, room);
            },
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
