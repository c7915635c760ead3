#pragma once

#include "engine/labs/leakage/read_trace.h"

#include <map>

namespace expound {

/// Says how a student's reading of a trace compares with what ran: the bursts that were marked, by index,
/// and the bits that were typed, in which `?` leaves a bit open. Empty if there are neither.
Text checkReading(const ReadTrace& trace, const std::map<int, Action>& marks, std::string_view typedBits);

/// How the bits follow from this method's bursts. It holds nothing of the key.
Text readingRule(const MethodSpec& tuned);

} // namespace expound
