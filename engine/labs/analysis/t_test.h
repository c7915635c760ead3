#pragma once

#include "engine/labs/analysis/device_model.h"

namespace expound {

inline constexpr double tThreshold = 4.5;

/// The running mean and variance at each sample of a group of traces, as far as the shortest reaches.
class TraceGroup {
public:
    void add(const PowerTrace& trace);

    /// Welch's t at each sample. Each group needs two traces.
    friend std::vector<float> welchT(const TraceGroup& a, const TraceGroup& b);

private:
    struct Moments {
        double mean = 0;
        double squaredDeviations = 0;
    };
    std::vector<Moments> samples_;
    int count_ = 0;
};

struct TTestFindings {
    /// Of two independent sets of traces.
    std::vector<float> first;
    std::vector<float> second;

    double maxT() const;
    /// The samples past the threshold on the same side in both sets. In one set alone, a long trace gives
    /// false alarms.
    int confirmedSamples() const;
};

} // namespace expound
