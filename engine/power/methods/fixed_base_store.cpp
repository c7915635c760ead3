#include "engine/power/methods/fixed_base_store.h"

#include "engine/power/core/limits.h"
#include "engine/power/methods/digits.h"

#include <bit>

namespace expound {

namespace {

const Line writeDigits{0, phrase("write e in base b, with digits e_{i}")};
const Line storeEach{0, phrase("once for each g, store g_{i} = g_{i−1}^{b}:")};
const Line squareToStore{1, phrase("for each bit of b: P ← P^{2}"), [](const Occasion&) {
                             return phrase("The store holds g to each power of the radix. It does not depend "
                                           "on e, so it is made once and counted apart.");
                         }};
const Line multiplyToStore{1, phrase("on a 1: P ← P · g_{i−1}"), [](const Occasion&) {
                               return phrase("The radix has a 1 here, so raising to it takes a "
                                             "multiplication. This too belongs to the store.");
                           }};

} // namespace

const Parameter storeRadixParameter{
    .key = "radix",
    .symbol = "b",
    .label = phrase("Radix b"),
    .help = phrase("The base in which the exponent is written. One power of g is stored for each digit."),
    .kind = Parameter::Kind::Radix,
    .least = 2,
    .most = limits::radix,
};

void raise(PlanBuilder& plan, Register target, Register source, int power, Register scratch,
           const Raising& lines)
{
    Register current = source;
    for (int place = static_cast<int>(std::bit_width(static_cast<unsigned>(power))) - 2; place >= 0;
         --place) {
        const bool bit = (power >> place & 1) != 0;
        plan.square(place == 0 && !bit ? target : scratch, current, lines.square);
        current = scratch;
        if (bit) {
            plan.multiply(place == 0 ? target : scratch, scratch, source, lines.multiply);
        }
    }
}

std::vector<Register> storePowers(PlanBuilder& plan, int radix, ScanOrder order, Register scratch)
{
    Partition digits = cutDigits(plan.exponent(), radix);
    digits.scanOrder = order;
    plan.setPartition(std::move(digits));
    plan.list({&writeDigits, &storeEach, &squareToStore});
    if (plan.partition().radix != 2) {
        plan.list({&multiplyToStore});
    }

    plan.enter(Phase::Store);
    std::vector<Register> stored{plan.base()};
    while (stored.size() < plan.partition().windows.size()) {
        const Register next =
            plan.addRegister(RegisterRole::Entry, "g_{%1}", static_cast<int>(stored.size()));
        raise(plan, next, stored.back(), radix, scratch, {squareToStore, multiplyToStore});
        stored.push_back(next);
    }
    plan.enter(Phase::Main);
    return {stored.rbegin(), stored.rend()};
}

} // namespace expound
