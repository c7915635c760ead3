#include "engine/power/execution/event_terms.h"

namespace expound {

Event::Kind eventKindOf(Action action)
{
    switch (action) {
    case Action::Square: return Event::Kind::Square;
    case Action::Multiply: return Event::Kind::Multiply;
    case Action::Invert: return Event::Kind::Invert;
    case Action::Load:
    case Action::LoadOne: break;
    }
    return Event::Kind::Load;
}

Action actionOf(const Event& event)
{
    switch (event.kind) {
    case Event::Kind::Square: return Action::Square;
    case Event::Kind::Multiply: return Action::Multiply;
    case Event::Kind::Invert: return Action::Invert;
    case Event::Kind::Cut:
    case Event::Kind::Load: break;
    }
    return Action::Load;
}

Event::Phase eventPhaseOf(Phase phase)
{
    return phase == Phase::Store   ? Event::Phase::Store
           : phase == Phase::Table ? Event::Phase::Table
                                   : Event::Phase::Main;
}

Cost costOf(const Counts& counts)
{
    return {counts.squarings, counts.multiplications, counts.inversions};
}

Cost costOf(const Tally& tally)
{
    const Counts all = tally.all();
    return {all.squarings + tally.store.squarings, all.multiplications + tally.store.multiplications,
            all.inversions + tally.store.inversions};
}

Event::Window describeWindow(const Partition& partition, int index)
{
    const Window& window = partition.windows[index];
    return {index, window.lowest, window.length, window.value, partition.shortLabel(window)};
}

int countCuts(const Partition& partition)
{
    return partition.whyCut == nullptr ? 0 : static_cast<int>(partition.windows.size());
}

int windowOfCut(const Partition& partition, int ordinal)
{
    return partition.cutFrom == Direction::FromTop ? ordinal
                                                   : static_cast<int>(partition.windows.size()) - 1 - ordinal;
}

} // namespace expound
