#include "engine/labs/analysis/t_test.h"

#include <cmath>

namespace expound {

void TraceGroup::add(const PowerTrace& trace)
{
    samples_.resize(count_ == 0 ? trace.size() : std::min(samples_.size(), trace.size()));
    ++count_;
    for (std::size_t i = 0; i < samples_.size(); ++i) {
        const double deviation = trace[i] - samples_[i].mean;
        samples_[i].mean += deviation / count_;
        samples_[i].squaredDeviations += deviation * (trace[i] - samples_[i].mean);
    }
}

std::vector<float> welchT(const TraceGroup& a, const TraceGroup& b)
{
    std::vector<float> t;
    for (std::size_t i = 0; i < std::min(a.samples_.size(), b.samples_.size()); ++i) {
        const auto varianceOfMean = [i](const TraceGroup& group) {
            return group.samples_[i].squaredDeviations / (group.count_ - 1) / group.count_;
        };
        const double variance = varianceOfMean(a) + varianceOfMean(b);
        t.push_back(variance > 0
                        ? static_cast<float>((a.samples_[i].mean - b.samples_[i].mean) / std::sqrt(variance))
                        : 0);
    }
    return t;
}

double TTestFindings::maxT() const
{
    double most = 0;
    for (const float t : first) {
        most = std::max<double>(most, std::abs(t));
    }
    return most;
}

int TTestFindings::confirmedSamples() const
{
    int count = 0;
    for (std::size_t i = 0; i < std::min(first.size(), second.size()); ++i) {
        count +=
            std::min(first[i], second[i]) > tThreshold || std::max(first[i], second[i]) < -tThreshold ? 1 : 0;
    }
    return count;
}

} // namespace expound
