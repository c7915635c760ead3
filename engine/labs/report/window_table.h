#pragma once

#include "engine/labs/report/step_table.h"

namespace expound {

/// The first operation of each row of stepsByWindow(), and then the number of operations.
std::vector<int> windowRowBounds(const Plan& plan);

/// The run as textbooks lay it out: a row for each bit, digit or window, with its squarings and its
/// multiplications in columns. An operation outside any window has a row to itself.
Table stepsByWindow(const std::shared_ptr<const Trace>& trace, int room, int operationsShown = allOperations);

} // namespace expound
