#include "engine/power/problem/yardstick.h"

namespace expound {

Yardstick yardstickFor(const Solution& solution)
{
    const std::optional<Scan>& scan = solution.method.method().scan;
    const bool isBinary = scan && (scan->multiplies == Multiplies::OnEachOne ||
                                   scan->multiplies == Multiplies::OnEachOneFromBottom);
    if (!isBinary) {
        const Counts binary = solution.baseline.all();
        return {Yardstick::Kind::Binary, binary.squarings, binary.multiplications};
    }
    // By its formula, since its plan would be as long as the exponent is large.
    const Integer factors = abs(solution.trace->exponent());
    const bool loadsFirstFactor = factors > 0 && solution.method.start() == Start::FirstWindow;
    return {Yardstick::Kind::Naive, 0, factors - (loadsFirstFactor ? 1 : 0)};
}

} // namespace expound
