#pragma once

#include "engine/labs/report/table.h"
#include "engine/power/execution/narration.h"

namespace expound {

/// The run as one would write it by hand. Row i is operation i, and only steps are numbered.
Table workedSteps(const std::shared_ptr<const Trace>& trace, int room);

} // namespace expound
