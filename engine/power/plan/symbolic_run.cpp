#include "engine/power/plan/symbolic_run.h"

namespace expound {

Integer exponentAfter(Action action, const Integer& left, const Integer& right)
{
    switch (action) {
    case Action::Square:
    case Action::Multiply: return left + right;
    case Action::Invert: return -left;
    case Action::Load: return left;
    case Action::LoadOne: break;
    }
    return 0;
}

std::vector<Integer> reachedExponents(const Plan& plan)
{
    std::vector<Integer> reached;
    for (Register base = 0; base < std::ssize(plan.exponents); ++base) {
        SymbolicRun symbolic(plan, base);
        for (const Operation& operation : plan.operations) {
            symbolic.run(operation);
        }
        reached.push_back(symbolic.exponentIn(plan.result));
    }
    return reached;
}

} // namespace expound
