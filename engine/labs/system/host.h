#pragma once

#include <string>

namespace expound {

/// As its maker calls it, or else its architecture.
std::string processorName();

/// Whether a window could be shown.
bool hasDisplay();

} // namespace expound
