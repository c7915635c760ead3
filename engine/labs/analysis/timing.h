#pragma once

#include "engine/labs/analysis/digit_search.h"

namespace expound {

/// Timing analysis of the final subtraction. A guess predicts in which runs the next squaring subtracts, and
/// scores how many ticks longer those runs took than the others. Throws InputError and Cancelled.
Recovery analyseTimes(const Observations& observed, const PublicValues& device,
                      const Progress& progress = {});

} // namespace expound
