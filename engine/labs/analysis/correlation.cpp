#include "engine/labs/analysis/correlation.h"

#include "engine/labs/analysis/bursts.h"

#include <bit>
#include <cmath>

namespace expound {

namespace {

/// Pearson's, between one word's predicted weight and one sample.
double correlationAt(const std::vector<PowerTrace>& traces, const Prediction& prediction, int words, int word,
                     std::size_t sample)
{
    double x = 0, y = 0, xx = 0, yy = 0, xy = 0;
    for (std::size_t run = 0; run < traces.size(); ++run) {
        const double weight = std::popcount(prediction.results[run * words + word]);
        const double power = sample < traces[run].size() ? traces[run][sample] : 0;
        x += weight;
        y += power;
        xx += weight * weight;
        yy += power * power;
        xy += weight * power;
    }
    const auto n = static_cast<double>(traces.size());
    const double spread = (n * xx - x * x) * (n * yy - y * y);
    return spread > 1e-6 ? (n * xy - x * y) / std::sqrt(spread) : 0;
}

int sampleAfter(const Counts& steps, int words, TraceAlignment alignment)
{
    if (alignment == TraceAlignment::Realigned) {
        return steps.products() * realignedPitch(words);
    }
    return steps.squarings * burstLength(Action::Square, words) +
           steps.multiplications * burstLength(Action::Multiply, words) + steps.products() * idleSamples;
}

} // namespace

CorrelationFindings correlate(Observations observed, const PublicValues& device, TraceAlignment alignment,
                              std::optional<int> shown, const Progress& progress)
{
    const int words = device.words();
    for (PowerTrace& trace : observed.traces) {
        progress.throwIfCancelled();
        if (alignment == TraceAlignment::Realigned) {
            trace = realigned(trace, words);
        }
    }

    CorrelationFindings findings;
    const auto score = [&](const Prediction& prediction) {
        const int start = sampleAfter(prediction.before, words, alignment);
        if (prediction.index == shown &&
            std::ranges::count(findings.curves, prediction.digit, &CorrelationCurve::digit) == 0) {
            const int reach = 6 * realignedPitch(words);
            const int first =
                findings.curves.empty() ? std::max(0, start - reach) : findings.curves.front().firstSample;
            CorrelationCurve& curve = findings.curves.emplace_back(CorrelationCurve{prediction.digit, first});
            for (int sample = first; sample < first + 2 * reach; ++sample) {
                curve.values.push_back(
                    static_cast<float>(correlationAt(observed.traces, prediction, words, 0, sample)));
            }
        }
        double sum = 0;
        for (int word = 0; word < words; ++word) {
            sum += correlationAt(observed.traces, prediction, words, word, start + word);
        }
        return sum / words;
    };
    findings.recovery = searchDigits(device, observed.bases, score, progress);
    return findings;
}

} // namespace expound
