#include "engine/labs/study/race.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>
#include <random>
#include <stdexcept>

namespace expound {

namespace {

/// A turn is at least this long, since a processor takes a while to wake its vector units.
constexpr double turnSeconds = 0.002;
constexpr int mostRunsInTurn = 1000;
constexpr int leastRounds = 30;
constexpr int mostRounds = 2000;
constexpr double narrowEnough = 0.005;
constexpr double noisy = 0.025;
constexpr double secondsBetweenReports = 0.25;
/// After this long, what a cold start costs no longer matters.
constexpr double secondsToWarm = 0.5;

struct OutOfTime : std::exception {};

struct Samples {
    int runsInTurn = 1;
    std::vector<double> times;
    std::vector<double> tableTimes;
};

void takeTurn(const Runner& runner, Samples& samples, const Clock& clock, const Progress& progress)
{
    double time = 0;
    double tableTime = 0;
    for (int i = 0; i < samples.runsInTurn; ++i) {
        const double start = clock();
        const Lap lap = runner.run(clock, progress);
        time += clock() - start;
        tableTime += lap.tableSeconds;
        if (lap.result != runner.expected) {
            throw std::logic_error("A timed result differs from GMP's. This is a fault in Expound.");
        }
    }
    samples.times.push_back(time / samples.runsInTurn);
    samples.tableTimes.push_back(tableTime / samples.runsInTurn);
}

Samples sizedBy(const Samples& trial)
{
    return {.runsInTurn = static_cast<int>(
                std::clamp<double>(std::ceil(turnSeconds / trial.times[0]), 1, mostRunsInTurn))};
}

Standings standingsOf(const std::vector<Runner>& runners, const std::vector<Samples>& samples)
{
    Standings standings{.rounds = static_cast<int>(samples[0].times.size())};
    for (std::size_t i = 0; i < runners.size(); ++i) {
        standings.timings.push_back({estimate(samples[i].times),
                                     estimateRatio(samples[i].times, samples[runners[i].baseline].times),
                                     estimate(samples[i].tableTimes).median});
    }
    return standings;
}

bool isSettled(const Standings& standings)
{
    const auto isNarrow = [](const Timing& timing) { return timing.ratio.uncertainty() <= narrowEnough; };
    return standings.rounds >= leastRounds && std::ranges::all_of(standings.timings, isNarrow);
}

} // namespace

double steadySeconds()
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

bool Standings::isNoisy() const
{
    const auto isWide = [](const Timing& timing) { return timing.ratio.uncertainty() > noisy; };
    constexpr int roundsForAnInterval = 6;
    return rounds < roundsForAnInterval || 4 * std::ranges::count_if(timings, isWide) >= std::ssize(timings);
}

Standings race(const std::vector<Runner>& runners, double budgetSeconds, const Clock& clock,
               const Progress& progress, const std::function<void(const Standings&)>& listener)
{
    const double start = clock();
    const double deadline = start + budgetSeconds;
    const auto shareOfBudget = [&] { return std::min(1.0, (clock() - start) / budgetSeconds); };
    const auto leavesNoTime = [deadline](double roundStart, double now) {
        return now + (now - roundStart) > deadline;
    };

    std::vector<Samples> samples(runners.size());
    for (std::size_t i = 0; i < runners.size(); ++i) {
        progress.report(
            std::min(shareOfBudget(), static_cast<double>(i) / static_cast<double>(runners.size())));
        takeTurn(runners[i], samples[i], clock, {progress.stop});
    }
    Standings standings = standingsOf(runners, samples);
    const double warm = clock();
    const bool warmUpCounts = warm - start >= secondsToWarm;
    if (warmUpCounts && leavesNoTime(start, warm)) {
        return standings;
    }
    std::ranges::transform(samples, samples.begin(), sizedBy);

    // A round can take far longer than the one before, as the making of keys does.
    const auto stopIfLate = [&](double) {
        if (clock() > deadline) {
            throw OutOfTime();
        }
    };
    std::vector<std::size_t> order(runners.size());
    std::iota(order.begin(), order.end(), 0);
    std::mt19937 shuffler;
    double nextReport = start;
    for (int round = 1;; ++round) {
        const double roundStart = clock();
        const Progress inRound =
            round > 1 || warmUpCounts ? Progress{progress.stop, stopIfLate} : Progress{progress.stop};
        std::ranges::shuffle(order, shuffler);
        try {
            for (const std::size_t i : order) {
                progress.report(shareOfBudget());
                inRound.report(0);
                takeTurn(runners[i], samples[i], clock, inRound);
            }
        } catch (const OutOfTime&) {
            return standings;
        }
        const double now = clock();
        standings = standingsOf(runners, samples);
        if (isSettled(standings) || round == mostRounds || leavesNoTime(roundStart, now)) {
            return standings;
        }
        if (listener && now >= nextReport) {
            listener(standings);
            nextReport = now + secondsBetweenReports;
        }
    }
}

} // namespace expound
