#pragma once

#include "engine/labs/leakage/experiment.h"

namespace expound {

/// "128 of 128 bits", or "max |t| = 31.2"
Text headlineOf(const Experiment& experiment, const Outcome& outcome);

/// Whether the key fell, how far the right bits reach, and what the defences cost.
Text resultOf(const Experiment& experiment, const Outcome& outcome);

/// Why it came out so. A failure is never called safety.
Text explanationOf(const Experiment& experiment, const Outcome& outcome);

/// The device in a sentence or two.
Text modelSummary();

} // namespace expound
