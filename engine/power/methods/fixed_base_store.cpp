#include "engine/power/methods/fixed_base_store.h"

#include "engine/power/core/limits.h"
#include "engine/power/methods/digits.h"
#include "engine/power/methods/sentences.h"

#include <bit>

namespace expound {

namespace {

/// What the raising that this operation belongs to is for.
Text purposeOfRaising(const Occasion& now)
{
    const Operation& operation = now.operation;
    if (operation.phase != Phase::Store) {
        return operation.divisor == 0
                   ? phrase("Only the digit %1 is left, so its base is raised to the power %1, in P.",
                            operation.digit)
                   : phrase("The two largest digits are %1 and %2, with the quotient %3. So the base of the "
                            "larger is raised to the power %3, in P.",
                            operation.digit, operation.divisor, operation.digit / operation.divisor);
    }
    const Partition& partition = now.plan.partition;
    const int radix = partition.radix == 2 ? 1 << partition.width : partition.radix;
    const RegisterInfo& target = now.plan.registers[operation.target];
    return target.role == RegisterRole::Entry
               ? phrase("This completes g_{%1} = g_{%2}^{%3}, the power that is stored for the digit e_{%1}. "
                        "The store serves every exponent, so it is counted apart.",
                        target.index, target.index - 1, radix)
               : phrase("One power of g is stored for each digit of e. To get the next, the last one is "
                        "raised to the power b = %1, in P.",
                        radix);
}

const Line writeDigits{0, phrase("write e in base b, as the digits … e_{2} e_{1} e_{0}")};
const Line definePower{0, phrase("power(X, q) is P after these steps, from P = X:")};
const Line squareToRaise{
    1, phrase("for each bit of q after its leftmost: P ← P^{2}"), [](const Occasion& now) {
        return joined({purposeOfRaising(now), workedOut(phrase("Squaring doubles the exponent"), now)}, " ");
    }};
const Line multiplyToRaise{
    2, phrase("and then, if that bit is 1: P ← P · X"), [](const Occasion& now) {
        return joined(
            {purposeOfRaising(now), workedOut(phrase("A bit 1 in that power takes a multiplication"), now)},
            " ");
    }};
const Line storeFirst{0, phrase("store g_{0} = g, and for each further digit e_{i}:")};
const Line storeNext{1, phrase("store g_{i} = power(g_{i−1}, b)")};

} // namespace

const Parameter storeRadixParameter{
    .key = "radix",
    .symbol = "b",
    .label = phrase("Radix b"),
    .help = phrase("The base in which e is written. One power of g is stored for each digit: g, g^{b}, then "
                   "that to the power b, and so on."),
    .kind = Parameter::Kind::Radix,
    .least = 2,
    .most = limits::radix,
};

void raise(PlanBuilder& plan, Register target, Register source, int power, Register scratch)
{
    Register current = source;
    for (int place = static_cast<int>(std::bit_width(static_cast<unsigned>(power))) - 2; place >= 0;
         --place) {
        const bool bit = (power >> place & 1) != 0;
        plan.square(place == 0 && !bit ? target : scratch, current, squareToRaise);
        current = scratch;
        if (bit) {
            plan.multiply(place == 0 ? target : scratch, scratch, source, multiplyToRaise);
        }
    }
}

std::vector<Register> storePowers(PlanBuilder& plan, int radix, ScanOrder order, Register scratch)
{
    Partition digits = cutDigits(plan.exponent(), radix);
    digits.scanOrder = order;
    plan.setPartition(std::move(digits));
    plan.list({&writeDigits, &definePower, &squareToRaise, &multiplyToRaise, &storeFirst, &storeNext});

    plan.enter(Phase::Store);
    std::vector<Register> stored{plan.base()};
    while (stored.size() < plan.partition().windows.size()) {
        const Register next =
            plan.addRegister(RegisterRole::Entry, "g_{%1}", static_cast<int>(stored.size()));
        raise(plan, next, stored.back(), radix, scratch);
        stored.push_back(next);
    }
    plan.enter(Phase::Main);
    return {stored.rbegin(), stored.rend()};
}

} // namespace expound
