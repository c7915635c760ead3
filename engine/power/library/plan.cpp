#include "engine/power/include/expound/plan.h"

#include "engine/power/execution/event_terms.h"
#include "engine/power/execution/machine.h"
#include "engine/power/library/boundary.h"
#include "engine/power/methods/catalogue.h"
#include "engine/power/problem/problem.h"

namespace expound {

PowerPlan::PowerPlan(const Integer& exponent, std::string_view method)
    : PowerPlan(product({exponent}, method))
{
}

PowerPlan PowerPlan::product(const std::vector<Integer>& exponents, std::string_view method)
{
    return throwingError([&] {
        if (exponents.empty()) {
            throw InputError(phrase("A product needs at least one exponent."));
        }
        requireWithinLimit(exponents);
        const MethodSpec tuned = (method.empty() ? defaultMethod() : parseMethodSpec(method))
                                     .tunedFor(bitLength(exponents.front()));
        PowerPlan plan;
        plan.data_ = std::make_shared<const Data>(Data{tuned, planOrExplain(tuned, exponents)});
        return plan;
    });
}

std::string PowerPlan::method() const
{
    return data_->method.text();
}

std::vector<std::string> PowerPlan::pseudocode() const
{
    std::vector<std::string> lines;
    for (const Line* line : data_->plan.pseudocode) {
        lines.push_back(std::string(std::size_t{2} * line->indent, ' ') + line->code.plain());
    }
    return lines;
}

std::vector<Event::Window> PowerPlan::windows() const
{
    std::vector<Event::Window> windows;
    for (int i = 0; i < std::ssize(data_->plan.partition.windows); ++i) {
        windows.push_back(describeWindow(data_->plan.partition, i));
    }
    return windows;
}

Cost PowerPlan::cost() const
{
    return costOf(countOperations(data_->plan));
}

Cost PowerPlan::cost(Event::Phase phase) const
{
    const Tally tally = countOperations(data_->plan);
    return costOf(phase == Event::Phase::Store   ? tally.store
                  : phase == Event::Phase::Table ? tally.table
                                                 : tally.main);
}

Integer PowerPlan::power(const Integer& base, const Integer& modulus) const
{
    return throwingError([&] {
        requireOperands(data_->plan, {base}, modulus);
        return execute(data_->plan, base, *arithmeticModulo(modulus));
    });
}

Integer power(const Integer& base, const Integer& exponent, const Integer& modulus, std::string_view method)
{
    return PowerPlan(exponent, method).power(base, modulus);
}

} // namespace expound
