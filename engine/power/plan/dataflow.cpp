#include "engine/power/plan/dataflow.h"

#include <algorithm>

namespace expound {

Dataflow::Dataflow(const Plan& plan) : writes_(plan.registers.size()), reads_(plan.registers.size())
{
    for (Register base = 0; base < std::ssize(plan.exponents); ++base) {
        writes_[base].push_back(baseValue - base);
    }
    for (int i = 0; i < std::ssize(plan.operations); ++i) {
        const Operation& operation = plan.operations[i];
        if (operation.action == Action::LoadOne) {
            operands_.push_back({baseValue, baseValue});
        } else {
            operands_.push_back({writes_[operation.left].back(), writes_[operation.right].back()});
            if (operation.phase == Phase::Main) {
                reads_[operation.left].push_back(i);
                if (operation.right != operation.left) {
                    reads_[operation.right].push_back(i);
                }
            }
        }
        writes_[operation.target].push_back(i);
    }
}

std::optional<ValueId> Dataflow::contentOf(Register reg, int operationsDone) const
{
    const auto later = std::ranges::lower_bound(writes_[reg], operationsDone);
    return later == writes_[reg].begin() ? std::nullopt : std::optional(*std::prev(later));
}

int Dataflow::readsOf(Register reg, int operationsDone) const
{
    return static_cast<int>(std::ranges::lower_bound(reads_[reg], operationsDone) - reads_[reg].begin());
}

} // namespace expound
