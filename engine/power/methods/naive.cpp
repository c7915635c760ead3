#include "engine/power/methods/scan.h"
#include "engine/power/methods/sentences.h"

namespace expound {
namespace {

const Line loadBase{0, formula("C ← g"),
                    [](const Occasion&) { return startOfC(phrase("It starts at g, the first factor.")); }};
const Line furtherFactors{0, phrase("e − 1 times:")};
const Line allFactors{0, phrase("e times:")};
const Line multiplyByBase{
    1, formula("C ← C · g"), [](const Occasion& now) {
        return joined({workedOut(phrase("Multiplying C by g adds just 1 to its exponent"), now),
                       phrase("That is factor number %1 of %2.", now.made, abs(now.plan.exponents[0]))},
                      " ");
    }};

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
    const bool fromOne = spec.start() == Start::One;
    const Integer multiplications = plan.exponent().value() - (fromOne ? 0 : 1);
    PlanBuilder::requireRoomFor(multiplications);

    const Register c = plan.addVariable("C");
    if (fromOne) {
        plan.list({&startFromOne, &allFactors});
        plan.loadOne(c, startFromOne);
    } else {
        plan.list({&loadBase, &furtherFactors});
        plan.load(c, plan.base(), loadBase);
    }
    for (int left = multiplications.convert_to<int>(); left > 0; --left) {
        plan.multiply(c, c, plan.base(), multiplyByBase);
    }
    plan.list({&multiplyByBase, &returnLine});
    return c;
}

} // namespace

const Method& naiveMethod()
{
    static const Method method{
        .id = "naive",
        .name = phrase("Naive"),
        .idea = phrase("Follow the definition of a power: multiply by g again and again, and take the "
                       "remainder modulo n each time."),
        .cost = phrase("e − 1 multiplications. Each further bit of e doubles the work."),
        .parameters = {&startParameter},
        .plan = plan,
        .growth = Growth::WithValue,
    };
    return method;
}

} // namespace expound
