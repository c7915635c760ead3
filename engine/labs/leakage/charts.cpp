#include "engine/labs/leakage/charts.h"

#include "engine/power/core/quantity.h"

#include <boost/math/statistics/linear_regression.hpp>
#include <boost/math/statistics/univariate_statistics.hpp>

#include <cmath>

namespace expound {

namespace {

constexpr double letterLevel = 30;
constexpr double bitLevel = -17;

Series signalOf(const Text& name, Hue hue, const std::vector<float>& values)
{
    return {.name = name,
            .mark = Mark::Signal,
            .hue = hue,
            .samples = std::make_shared<std::vector<float>>(values)};
}

Figure histogramOf(const std::vector<double>& times)
{
    // Bins of whole subtractions, so that a quiet clock does not give a comb.
    const auto [least, most] = std::ranges::minmax(times);
    const double width = ticks::subtraction * std::ceil((most - least + 1) / 30 / ticks::subtraction);
    std::vector<Point> bins;
    for (int bin = 0; bin <= (most - least) / width; ++bin) {
        bins.push_back({least + (bin + 0.5) * width, 0});
    }
    for (const double time : times) {
        ++bins[static_cast<std::size_t>((time - least) / width)].y;
    }
    const auto [mean, variance] = boost::math::statistics::mean_and_sample_variance(times);
    return {phrase("Times of one key"),
            {.x = {phrase("Time (ticks)")},
             .y = {phrase("Runs")},
             .series = {{{}, Mark::Bars, Hue::First, bins}}},
            phrase("%1 runs take %2 ticks on average, with σ = %3.", times.size(), fixed(mean, 0),
                   fixed(std::sqrt(variance), 0))};
}

Figure timeAgainstOnes(const Experiment& experiment, const MethodSpec& method, const Progress& progress)
{
    constexpr int exponents = 200;
    Random random(experiment.seed);
    ToyKey key = experiment.makeKey(progress.part(0, 0));
    std::vector<double> ones;
    std::vector<double> times;
    Series dots{{}, Mark::Dots, Hue::First};
    for (int i = 0; i < exponents; ++i) {
        progress.report(static_cast<double>(i) / exponents);
        key.d = random.exactBits(experiment.bits);
        ones.push_back(countOnes(key.d));
        times.push_back(Device(key, method, experiment.defences, {.time = experiment.noise}, random.word())
                            .decrypt(random.below(key.n), Probe::Clock)
                            .ticks);
        dots.points.push_back({ones.back(), times.back()});
    }
    std::ranges::sort(dots.points, {}, &Point::x);
    const double slope = boost::math::statistics::simple_ordinary_least_squares(ones, times).second;
    return {phrase("Times of many keys"),
            {.x = {phrase("Ones in the exponent")}, .y = {phrase("Time (ticks)")}, .series = {dots}},
            phrase("Over %1 exponents, each further 1 adds %2 ticks.", exponents, std::lround(slope))};
}

/// The two values of a bit are drawn apart. Of a digit's many values, the two best are.
Figure scoresOf(const Outcome& outcome, const Text& scoreTitle, int decimals)
{
    const bool byBit = outcome.recovery.width == 1;
    std::vector<Series> series{
        {byBit ? phrase("guess 0") : phrase("runner-up"), Mark::Dots, Hue::Second},
        {byBit ? phrase("guess 1") : phrase("best guess"), Mark::Diamonds, Hue::First}};
    std::array<double, 2> sums{};
    for (int index = 1; std::vector<ScoredGuess> guesses : outcome.recovery.guesses) {
        const auto x = static_cast<double>(index++);
        if (guesses.size() > 1) {
            std::ranges::sort(guesses, std::greater(), &ScoredGuess::score);
            for (const int rank : {0, 1}) {
                series[byBit ? guesses[rank].digit : 1 - rank].points.push_back({x, guesses[rank].score});
                sums[rank] += guesses[rank].score;
            }
        }
    }
    const double count = std::max(1.0, static_cast<double>(series[0].points.size()));
    return {byBit ? phrase("Bit by bit") : phrase("Digit by digit"),
            {.x = {byBit ? phrase("Bit, from the top") : phrase("Digit, from the top")},
             .y = {scoreTitle},
             .series = series},
            phrase("The best guess scores %1 on average, and the next %2.", fixed(sums[0] / count, decimals),
                   fixed(sums[1] / count, decimals))};
}

Figure curvesOf(const Experiment& experiment, const Outcome& outcome)
{
    const int index = experiment.shownDigit.value_or(0);
    Figure figure{
        outcome.recovery.width == 1 ? phrase("Guesses at bit %1", index + 1)
                                    : phrase("Guesses at digit %1", index + 1),
        {.x = {phrase("Time (samples)")}, .y = {.title = phrase("Correlation"), .range = {{-0.6, 1}}}},
        phrase("The last digit comes from the public key.")};
    if (outcome.curves.empty()) {
        return figure;
    }
    const int best = std::ranges::max(outcome.recovery.guesses[index], {}, &ScoredGuess::score).digit;
    Series winner;
    for (const CorrelationCurve& curve : outcome.curves) {
        const bool isNamed = curve.digit == best || figure.chart.series.empty();
        Series series{!isNamed                                            ? Text()
                      : curve.digit == best || outcome.curves.size() == 2 ? phrase("guess %1", curve.digit)
                                                                          : phrase("the others"),
                      curve.digit == best ? Mark::Line : Mark::Signal,
                      curve.digit == best ? Hue::First : Hue::Muted};
        for (int sample = curve.firstSample; const float value : curve.values) {
            series.points.push_back({static_cast<double>(sample++), value});
        }
        (curve.digit == best ? winner : figure.chart.series.emplace_back()) = std::move(series);
    }
    const Point peak = std::ranges::max(winner.points, {}, &Point::y);
    figure.caption = phrase("Guess %1 peaks at %2, at sample %3.", best, fixed(peak.y, 2), fixed(peak.x, 0));
    figure.chart.series.push_back(std::move(winner));
    return figure;
}

Figure successOf(Experiment experiment, const Progress& progress)
{
    constexpr double affordableWork = 2e8;
    const int keys = std::clamp(static_cast<int>(affordableWork / experiment.checkedWork()), 1, 10);
    const int most = experiment.traces;
    const Seed seed = experiment.seed;
    experiment.shownDigit.reset();

    std::vector<int> counts;
    for (int traces = most; traces >= 2 && counts.size() < 7; traces /= 2) {
        counts.insert(counts.begin(), traces);
    }
    Chart chart{.x = {phrase("Traces"), true},
                .y = {.title = phrase("Keys found (%)"), .range = {{-5, 105}}},
                .series = {{{}, Mark::Curve, Hue::First}}};
    std::optional<int> enough;
    for (const int traces : counts) {
        int found = 0;
        for (int key = 0; key < keys; ++key) {
            experiment.traces = traces;
            experiment.seed = seed + key;
            const double done = traces * (1 + static_cast<double>(key) / keys) / (2 * most);
            found += runExperiment(experiment, progress.part(done, done)).decrypts ? 1 : 0;
        }
        chart.x.ticks.push_back({static_cast<double>(traces), traces});
        chart.series[0].points.push_back({static_cast<double>(traces), 100.0 * found / keys});
        enough = found < keys ? std::nullopt : std::optional(enough.value_or(traces));
    }
    return {phrase("Success"), chart,
            enough ? phrase("From %1 traces on, %2 of %2 keys fall.", *enough, keys)
                   : phrase("With %1 traces, %2 of %3 keys fall.", most,
                            fixed(chart.series[0].points.back().y * keys / 100, 0), keys)};
}

Figure tTestOf(const Experiment& experiment, const TTestFindings& test)
{
    const auto end = static_cast<double>(test.first.size());
    return {
        phrase("A fixed base against random ones"),
        {.x = {.title = phrase("Time (samples)"), .range = {{0, end}}},
         .y = {phrase("Welch's t")},
         .series = {signalOf(phrase("second set"), Hue::Seventh, test.second),
                    signalOf(phrase("first set"), Hue::First, test.first),
                    {phrase("threshold ±4.5"), Mark::Dashes, Hue::Bad, {{0, tThreshold}, {end, tThreshold}}},
                    {{}, Mark::Dashes, Hue::Bad, {{0, -tThreshold}, {end, -tThreshold}}}}},
        phrase("With %1 traces a group, %2 of %3 samples pass the threshold in both sets.", experiment.traces,
               test.confirmedSamples(), test.first.size())};
}

} // namespace

Chart bareTraceChart(const Outcome& outcome)
{
    const PowerTrace& samples = outcome.trace->samples;
    return {.x = {.title = phrase("Time (samples)"), .range = {{-4, static_cast<double>(samples.size())}}},
            .y = {.title = phrase("Power (bits)"),
                  .ticks = {{0, 0}, {busyLevel, 16}, {2 * busyLevel, 32}},
                  .range = {{bitLevel, letterLevel + 13}}},
            .series = {{.mark = Mark::Steps, .hue = Hue::Ink, .samples = {outcome.trace, &samples}}}};
}

void labelBurst(Chart& chart, const Burst& burst, Action action)
{
    const Hue hue = action == Action::Square ? Hue::Squaring : Hue::Multiplication;
    const Interval span{burst.start - 0.5, burst.start + burst.length - 0.5};
    chart.bands.push_back({span, hue});
    chart.annotations.push_back(
        {std::string(1, letterOf(action)), (span.low + span.high) / 2, letterLevel, hue});
}

Chart labelledTraceChart(const Outcome& outcome)
{
    Chart chart = bareTraceChart(outcome);
    const std::vector<Burst>& bursts = outcome.trace->bursts;
    // A bit stands under the last burst that works on its place.
    std::map<int, double> xOfPlace;
    auto burst = bursts.begin();
    for (const Operation& operation : outcome.plan.operations) {
        if (isStep(operation.action)) {
            labelBurst(chart, *burst++, operation.action);
            xOfPlace[operation.place] = chart.annotations.back().x;
        }
    }
    const auto bits = static_cast<int>(outcome.recovered.size());
    if (outcome.plan.partition.scanFrom == Direction::FromTop) {
        xOfPlace.emplace(bits - 1, -2.5);
    }
    for (const auto& [place, x] : xOfPlace) {
        if (outcome.plan.partition.radix == 2 && place != nowhere && place < bits) {
            const char bit = outcome.recovered[bits - 1 - place];
            chart.annotations.push_back(
                {std::string(1, bit), x, bitLevel, bit == unknownBit ? Hue::Muted : Hue::Ink});
        }
    }
    return chart;
}

std::vector<Figure> figuresOf(const Experiment& experiment, const Outcome& outcome, const Progress& progress)
{
    switch (experiment.analysis) {
    case Analysis::Timing:
        return {histogramOf(outcome.times), timeAgainstOnes(experiment, outcome.method, progress),
                scoresOf(outcome, phrase("Extra time (ticks)"), 1)};
    case Analysis::Correlation:
        return {curvesOf(experiment, outcome), successOf(experiment, progress),
                scoresOf(outcome, phrase("Correlation"), 2)};
    case Analysis::TTest: return {tTestOf(experiment, outcome.tTest)};
    case Analysis::SimplePower: break;
    }
    return {};
}

} // namespace expound
