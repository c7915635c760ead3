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
        if (operation.endsDivision) {
            digits[operation.window] = operation.digit % operation.divisor;
        }
        // A division leaves its divisor as the largest digit.
        buckets.current = operation.endsDivision ? operation.divisor : operation.digit;
    }
    for (int i = 0; i < std::ssize(digits); ++i) {
        if (digits[i] != 0) {
            buckets.byValue[digits[i]].push_back(static_cast<int>(digits.size()) - 1 - i);
        }
    }
    return buckets;
}

} // namespace expound
