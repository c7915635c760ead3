#include "engine/power/execution/buckets.h"

namespace expound {

Buckets bucketsAt(const Stepper& stepper)
{
    const Plan& plan = stepper.trace().plan();
    std::vector<int> digits;
    for (const Window& window : plan.partition.windows) {
        digits.push_back(window.value);
    }
    Buckets buckets;
    for (int i = 0; i < stepper.operationsDone(); ++i) {
        const Operation& operation = plan.operations[i];
        // A division raises in a scratch variable, and ends in one of the numbered bases.
        const bool endsDivision = operation.divisor != 0 && plan.registers[operation.target].index != nowhere;
        if (endsDivision) {
            digits[operation.window] = operation.digit % operation.divisor;
        }
        buckets.current = endsDivision ? operation.divisor : operation.digit;
    }
    for (int i = 0; i < std::ssize(digits); ++i) {
        if (digits[i] != 0) {
            buckets.byValue[digits[i]].push_back(static_cast<int>(digits.size()) - 1 - i);
        }
    }
    return buckets;
}

} // namespace expound
