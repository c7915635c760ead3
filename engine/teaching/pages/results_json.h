#pragma once

#include "engine/labs/study/study.h"
#include "engine/teaching/view/input.h"
#include "engine/teaching/view/json_place.h"

namespace expound {

// A timed report inside a lesson: everything that its chart and table show, and the machine. The keys'
// numbers are left out.

OrderedJson resultsJson(const Report& report);

/// Throws InputError.
Report readResults(const JsonPlace& place, const Study& study);

} // namespace expound
