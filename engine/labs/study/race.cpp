#include "engine/labs/study/race.h"

#include <algorithm>
#include <chrono>
#include <numeric>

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

struct Samples {
    int runsInTurn = 1;
    std::vector<double> times;
    std::vector<double> tableTimes;
};

void takeTurn(const Runner& runner, Samples& samples, const Clock& clock)
{
    double time = 0;
    double tableTime = 0;
    for (int i = 0; i < samples.runsInTurn; ++i) {
        const double start = clock();
        const Lap lap = runner.run(clock);
        time += clock() - start;
        tableTime += lap.tableSeconds;
        if (lap.result != runner.expected) {
            throw std::logic_error("A timed result differs from GMP's. This is a fault in Expound.");
        }
    }
    samples.times.push_back(time / samples.runsInTurn);
    samples.tableTimes.push_back(tableTime / samples.runsInTurn);
}

Samples warmUp(const Runner& runner, const Clock& clock)
{
    Samples trial;
    takeTurn(runner, trial, clock);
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
    const auto reportProgress = [&] { progress.report(std::min(1.0, (clock() - start) / budgetSeconds)); };
    std::vector<Samples> samples;
    for (const Runner& runner : runners) {
        reportProgress();
        samples.push_back(warmUp(runner, clock));
    }

    std::vector<std::size_t> order(runners.size());
    std::iota(order.begin(), order.end(), 0);
    std::mt19937 shuffler;
    double nextReport = start;
    for (int round = 1;; ++round) {
        const double roundStart = clock();
        std::ranges::shuffle(order, shuffler);
        for (const std::size_t i : order) {
            reportProgress();
            takeTurn(runners[i], samples[i], clock);
        }
        const double now = clock();
        Standings standings = standingsOf(runners, samples);
        if (isSettled(standings) || round == mostRounds || now + (now - roundStart) > start + budgetSeconds) {
            return standings;
        }
        if (listener && now >= nextReport) {
            listener(standings);
            nextReport = now + secondsBetweenReports;
        }
    }
}

} // namespace expound
