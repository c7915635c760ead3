#pragma once

#include "engine/labs/compare/comparison.h"
#include "engine/power/core/input_error.h"

namespace expound {

/// Exponents of exactly that many bits: all of them if they are few, and else random ones.
struct ExponentSample {
    static constexpr int mostCount = 100'000;

    int bits;
    Seed seed = 1;
    /// At most so many. If none is given, all up to 12 bits, and 1000 beyond.
    std::optional<int> count;

    std::vector<Integer> exponents() const;
};

/// Means that would take longer than they were allowed.
class MeansTooSlow : public InputError {
public:
    MeansTooSlow(int count, double seconds, double budgetSeconds);

    /// The estimate.
    double seconds() const { return seconds_; }
    /// How many exponents would fit well within the budget.
    int affordableCount() const { return affordableCount_; }

private:
    double seconds_;
    int affordableCount_;
};

inline constexpr double usualSecondsForMeans = 30;

/// Plans on all cores. It first times a few exponents, and throws MeansTooSlow if all would pass the budget.
/// Throws other InputErrors, and Cancelled.
std::vector<MethodCost> meanCostsOf(const std::vector<MethodSpec>& methods, const ExponentSample& sample,
                                    double budgetSeconds, const Progress& progress = {});

/// For one method, with the usual sample and budget.
MethodCost meanCostOf(const MethodSpec& method, int bits, Seed seed, const Progress& progress = {});

} // namespace expound
