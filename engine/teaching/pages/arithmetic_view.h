#pragma once

#include "engine/labs/walkthrough/topics.h"
#include "engine/teaching/view/view.h"

namespace expound {

struct ArithmeticView {
    static const PageInfo& page();

    const Topic* topic = nullptr;
    std::vector<std::string> operands;
    std::string bases;
    std::string radix;
    Seed seed = 1;
    /// A lesson shows the sheet alone, unless it asks for these.
    bool showsAlgorithm = false;
    bool showsBases = false;

    /// Throws an InputError that names the operand to blame, and Cancelled.
    Walkthrough walk(const Progress& progress = {}) const;

    bool operator==(const ArithmeticView&) const = default;
};

} // namespace expound
