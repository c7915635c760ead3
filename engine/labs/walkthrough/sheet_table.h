#pragma once

#include "engine/labs/report/table.h"
#include "engine/labs/walkthrough/walkthrough.h"

namespace expound {

/// The sheet after that many steps. A sheet of digits has their places for headings.
Table sheetTable(const std::shared_ptr<const Walkthrough>& walk, int step);

} // namespace expound
