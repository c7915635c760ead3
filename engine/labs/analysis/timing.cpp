#include "engine/labs/analysis/timing.h"

#include <array>

namespace expound {

Recovery analyseTimes(const Observations& observed, const PublicValues& device, const Progress& progress)
{
    // The subtractions of the digits already fixed are known, and taking them off lessens the noise.
    const int knownTicks = device.defences.constantTime ? 0 : ticks::subtraction;
    const auto extraTime = [&](const Prediction& prediction) {
        std::array<double, 2> sums{};
        std::array<int, 2> counts{};
        for (std::size_t run = 0; run < observed.times.size(); ++run) {
            sums[prediction.subtracts[run]] +=
                observed.times[run] - knownTicks * prediction.earlierSubtractions[run];
            ++counts[prediction.subtracts[run]];
        }
        return counts[0] == 0 || counts[1] == 0 ? 0 : sums[1] / counts[1] - sums[0] / counts[0];
    };
    return searchDigits(device, observed.bases, extraTime, progress);
}

} // namespace expound
