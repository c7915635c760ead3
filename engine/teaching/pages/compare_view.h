#pragma once

#include "engine/power/methods/method.h"
#include "engine/teaching/view/view.h"

namespace expound {

struct CompareView {
    enum class Part { Race, Sweep };
    static const PageInfo& page();

    std::string exponent;
    std::vector<MethodSpec> methods;
    std::string squareCost;
    int keyBits = 2048;
    bool showsSweepAsTable = false;
    /// Without the table's memory and the depth.
    bool showsCountsOnly = false;
    /// Until the last step, so that the race can be a question.
    bool hidesCosts = false;

    bool operator==(const CompareView&) const = default;
};

struct CompareExample {
    Text title;
    std::string exponent;
    std::vector<MethodSpec> methods;
};

/// The last has a new random exponent each time.
std::vector<CompareExample> compareExamples();

} // namespace expound
