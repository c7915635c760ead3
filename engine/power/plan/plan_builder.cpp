#include "engine/power/plan/plan_builder.h"

#include "engine/power/core/limits.h"
#include "engine/power/core/quantity.h"
#include "engine/power/plan/counts.h"

namespace expound {
namespace {

const Line invertBase{0, phrase("e < 0, so g ← g^{-1} and e ← −e"), [](const Occasion&) {
                          return phrase("The exponent is negative, so g is first replaced by its inverse: "
                                        "the number whose product with g is 1 modulo n. From here on the "
                                        "explanations call that inverse g, and leave out the minus sign.");
                      }};

} // namespace

PlanTooLong::PlanTooLong(const Integer& operations)
    : InputError(phrase("This would take %1 multiplications, and a plan is limited to %2; choose another "
                        "method or a smaller exponent.",
                        roughCount(operations), limits::planOperations),
                 Culprit::Exponent),
      operations_(operations)
{
}

PlanBuilder::PlanBuilder(const std::vector<Integer>& exponents) : bits_(exponents.front())
{
    plan_.exponents = exponents;
    plan_.operations.reserve(bits_.size() * 3 / 2 + 8);
    enter(Phase::Table);
    for (int i = 0; i < std::ssize(exponents); ++i) {
        const Register base = exponents.size() == 1 ? addRegister(RegisterRole::Base, "g")
                                                    : addRegister(RegisterRole::Base, "g_{%1}", i);
        if (exponents[i] < 0) {
            plan_.pseudocode = {&invertBase};
            invert(base, base, invertBase);
        }
    }
    enter(Phase::Main);
}

void PlanBuilder::list(std::initializer_list<const Line*> lines)
{
    plan_.pseudocode.insert(plan_.pseudocode.end(), lines);
}

Register PlanBuilder::addRegister(RegisterRole role, const char* name, int index)
{
    plan_.registers.push_back({role, name, index});
    return static_cast<Register>(plan_.registers.size()) - 1;
}

void PlanBuilder::multiplyAsDummy(Register target, Register left, Register right, const Line& line)
{
    multiply(target, left, right, line);
    plan_.operations.back().dummy = true;
}

void PlanBuilder::requireRoomFor(const Integer& steps)
{
    if (steps > limits::planOperations) {
        throw PlanTooLong(steps);
    }
}

Plan PlanBuilder::finish(Register result) &&
{
    if (plan_.operations.size() > limits::planOperations) {
        requireRoomFor(countOperations(plan_).all().products());
    }
    plan_.result = result;
    return std::move(plan_);
}

} // namespace expound
