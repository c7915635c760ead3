#pragma once

#include "engine/labs/study/statistics.h"
#include "engine/power/core/progress.h"
#include "engine/power/core/random.h"

namespace expound {

/// Seconds since some fixed moment.
using Clock = std::function<double()>;

double steadySeconds();

/// What one timed run gives.
struct Lap {
    Integer result;
    /// The part of its time that went into a table.
    double tableSeconds = 0;
};

struct Runner {
    /// A run that may be long reports its progress, which throws once the time is up.
    std::function<Lap(const Clock&, const Progress&)> run;
    /// Every result is compared with this, outside the timing.
    Integer expected;
    /// The index of the runner that it is compared with.
    int baseline = 0;
};

/// In seconds for one run.
struct Timing {
    Estimate time;
    Estimate ratio;
    double tableTime = 0;
};

struct Standings {
    int rounds = 0;
    std::vector<Timing> timings;

    /// Whether the ratios are too uncertain to trust to 5%.
    bool isNoisy() const;
};

/// Times the runners in rounds, after a warm-up, in an order shuffled for each round.
///
/// It stops when every ratio is known to 0.5% or the budget is spent, but always finishes one round. A long
/// warm-up that leaves no time for another is that round.
/// `listener` hears the standings a few times a second. Throws Cancelled, and std::logic_error for a wrong
/// result.
Standings race(const std::vector<Runner>& runners, double budgetSeconds, const Clock& clock,
               const Progress& progress = {}, const std::function<void(const Standings&)>& listener = {});

} // namespace expound
