#pragma once

#include "engine/power/plan/plan.h"

#include <optional>

namespace expound {

/// A value, named by the index of the operation that made it.
using ValueId = int;
/// That of the first base. Base i has baseValue − i.
inline constexpr ValueId baseValue = -1;

/// Where each operand of a plan comes from, and when each register is written and read.
class Dataflow {
public:
    explicit Dataflow(const Plan& plan);

    ValueId leftOf(int operation) const { return operands_[operation].left; }
    ValueId rightOf(int operation) const { return operands_[operation].right; }

    /// What a register holds once that many operations are done.
    std::optional<ValueId> contentOf(Register reg, int operationsDone) const;
    /// How many of those operations read it. Building the table does not count as reading it.
    int readsOf(Register reg, int operationsDone) const;

private:
    struct Operands {
        ValueId left;
        ValueId right;
    };

    std::vector<Operands> operands_;
    std::vector<std::vector<ValueId>> writes_;
    std::vector<std::vector<int>> reads_;
};

} // namespace expound
