#pragma once

#include "engine/power/methods/method.h"
#include "engine/power/methods/power_table.h"

// What the left-to-right methods share.
namespace expound {

/// "write e in binary"
extern const Line writeInBinary;

/// "C ← 1"
extern const Line startFromOne;

/// The lines with which a method opens its scan, unless it starts from one.
struct Opening {
    const Line& load;
    const Line& furtherWindows;
    const Line& allWindows;
};

extern const Opening bitOpening;
extern const Opening digitOpening;

/// Lists the opening, sets C to `first` or to 1, and returns the first window that the loop handles.
int openScan(PlanBuilder& plan, Register c, Register first, Start start, const Opening& opening);

/// Squares C once for each place from `highest` down to `lowest`, and leaves the plan at `lowest`.
void squareThrough(PlanBuilder& plan, Register c, int window, int highest, int lowest, const Line& line);

/// What follows the cutting, for windows that are odd or zero: the table of odd powers, then the scan.
Register planOddWindows(PlanBuilder& plan, const MethodSpec& spec, Partition partition);

} // namespace expound
