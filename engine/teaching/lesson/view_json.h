#pragma once

#include "engine/teaching/lesson/json_place.h"
#include "engine/teaching/lesson/view.h"

namespace expound {

// A scene's "inputs"; docs/lesson-format.md lists the fields. What has its usual value is left out.

nlohmann::ordered_json viewJson(const View& view);

/// Checks that each entry can be read, but computes nothing. Throws InputError.
View readView(const JsonPlace& inputs, std::size_t pageIndex);

} // namespace expound
