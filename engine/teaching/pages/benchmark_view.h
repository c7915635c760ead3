#pragma once

#include "engine/labs/study/study.h"
#include "engine/teaching/view/view.h"

namespace expound {

/// A timed report, shared between the copies of a view. Null if nothing was timed.
struct KeptResults : std::shared_ptr<const Report> {
    KeptResults() = default;
    KeptResults(std::shared_ptr<const Report> report) : shared_ptr(std::move(report)) {}

    /// In all that a lesson keeps of them.
    bool operator==(const KeptResults& other) const;
};

struct BenchmarkView {
    enum class Part { Chart, Figures };
    static const PageInfo& page();

    const Study* study = studies().front();
    StudySettings settings;
    KeptResults results;
    int shownBits = 2048;

    bool operator==(const BenchmarkView&) const = default;
};

/// Null unless it is a view of the Benchmark page that has been run.
const Report* resultsIn(const View& view);

} // namespace expound
