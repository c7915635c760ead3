#pragma once

#include "engine/power/core/text.h"

#include <string_view>

namespace expound {

/// What else `typed` may have meant, as 010001 may mean 0x010001. Empty if it is clear, or is no number.
Text noteOnNumber(std::string_view typed);

} // namespace expound
