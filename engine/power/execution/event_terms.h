#pragma once

#include "engine/power/include/expound/event.h"
#include "engine/power/plan/counts.h"

// Between a plan's terms, which may change, and an event's, which are released.
namespace expound {

Event::Kind eventKindOf(Action action);
/// A cut counts as a load: both are free.
Action actionOf(const Event& event);

Event::Phase eventPhaseOf(Phase phase);

Cost costOf(const Counts& counts);
/// With the store.
Cost costOf(const Tally& tally);

Event::Window describeWindow(const Partition& partition, int index);
/// 0 if each bit is a window.
int countCuts(const Partition& partition);
/// The index of the window that a cut makes. This is its own inverse.
int windowOfCut(const Partition& partition, int ordinal);

} // namespace expound
