#pragma once

#include "engine/lesson/json_place.h"
#include "engine/study/study.h"

namespace expound {

// A timed report inside a lesson: everything that its chart and table show, and the machine. The keys'
// numbers are left out.

nlohmann::ordered_json resultsJson(const Report& report);

/// Throws InputError.
Report readResults(const JsonPlace& place, const Study& study);

} // namespace expound
