#include "engine/labs/analysis/bursts.h"

#include <algorithm>

namespace expound {

std::vector<Burst> findBursts(const PowerTrace& trace, int words, bool mayBeDelayed)
{
    // By least squares, calling a sample busy rather than idle gains as much as it lies above half the busy
    // level.
    const int count = static_cast<int>(trace.size());
    std::vector<double> gainBefore(count + 1);
    for (int i = 0; i < count; ++i) {
        gainBefore[i + 1] = gainBefore[i] + trace[i] - busyLevel / 2;
    }

    // best[i] is the best cutting of the samples before i into whole operations.
    struct Cutting {
        double gain = -std::numeric_limits<double>::infinity();
        int lastStart = 0;
        Action lastAction = Action::Square;
    };
    std::vector<Cutting> best(count + 1);
    best[0].gain = 0;
    const int longestIdle = idleSamples + (mayBeDelayed ? mostDelaySamples : 0);
    for (int start = 0; start < count; ++start) {
        for (const Action action : {Action::Square, Action::Multiply}) {
            const int end = start + burstLength(action, words);
            for (int next = end + idleSamples; next <= std::min(count, end + longestIdle); ++next) {
                const double gain = best[start].gain + gainBefore[end] - gainBefore[start];
                if (gain > best[next].gain) {
                    best[next] = {gain, start, action};
                }
            }
        }
    }

    std::vector<Burst> bursts;
    for (int at = count; at > 0; at = best[at].lastStart) {
        bursts.push_back({best[at].lastStart, burstLength(best[at].lastAction, words), best[at].lastAction});
    }
    std::ranges::reverse(bursts);
    return bursts;
}

std::string lettersOf(const std::vector<Burst>& bursts)
{
    std::string letters;
    for (const Burst& burst : bursts) {
        letters += letterOf(burst.action);
    }
    return letters;
}

PowerTrace realigned(const PowerTrace& trace, int words)
{
    PowerTrace moved;
    for (const Burst& burst : findBursts(trace, words, true)) {
        moved.insert(moved.end(), trace.begin() + burst.start, trace.begin() + burst.start + burst.length);
        moved.resize(moved.size() + realignedPitch(words) - burst.length);
    }
    return moved;
}

} // namespace expound
