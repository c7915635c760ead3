#pragma once

#include "engine/labs/report/table.h"
#include "engine/labs/study/report.h"

namespace expound {

// A report for scripts and spreadsheets; docs/benchmark.md describes the fields. Each needs one round at
// least.

std::string reportJson(const Report& report);

/// The rows of the JSON.
Table dataTable(const Report& report);

} // namespace expound
