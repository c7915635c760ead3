#pragma once

#include "engine/labs/analysis/digit_search.h"

namespace expound {

enum class TraceAlignment { AsRecorded, Realigned };

/// One guess's correlation with each sample, from `firstSample` on.
struct CorrelationCurve {
    int digit;
    int firstSample;
    std::vector<float> values;
};

struct CorrelationFindings {
    Recovery recovery;
    std::vector<CorrelationCurve> curves;
};

/// Correlation analysis. A guess predicts the Hamming weights of the next squaring's result, and scores their
/// mean correlation with the samples at which that squaring should be. The curves are for the digit `shown`,
/// from the top. Throws InputError and Cancelled.
CorrelationFindings correlate(Observations observed, const PublicValues& device, TraceAlignment alignment,
                              std::optional<int> shown, const Progress& progress = {});

} // namespace expound
