#include "engine/problem/problem.h"

#include "engine/core/limits.h"
#include "engine/core/quantity.h"
#include "engine/execution/machine.h"
#include "engine/methods/catalogue.h"

#include <chrono>

namespace expound {
namespace {

double secondsPerMultiplication(Arithmetic& arithmetic)
{
    constexpr int repetitions = 200;
    Limbs x(arithmetic.size());
    arithmetic.enter(x.data(), arithmetic.modulus() / 3);
    const Limbs factor = x;
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < repetitions; ++i) {
        arithmetic.multiply(x.data(), x.data(), factor.data());
    }
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / repetitions;
}

/// Says how long a plan past the limit would take. With no modulus, one of the exponent's size stands in.
Plan planOrExplain(const MethodSpec& method, const Integer& exponent, Arithmetic* arithmetic,
                   const Progress& progress)
{
    try {
        return method.plan(exponent, progress);
    } catch (const PlanTooLong& tooLong) {
        const std::unique_ptr<Arithmetic> standIn = arithmeticModulo(abs(exponent) | 1);
        Arithmetic& timed = arithmetic != nullptr ? *arithmetic : *standIn;
        throw InputError(
            phrase("This would take %1 multiplications, about %2 here with a %3-bit modulus (extrapolated). "
                   "A plan is limited to %4; choose another method or a smaller exponent.",
                   roughCount(tooLong.operations()),
                   duration(tooLong.operations(), secondsPerMultiplication(timed)),
                   bitLength(timed.modulus()), limits::planOperations),
            tooLong.culprit());
    }
}

} // namespace

Solution solve(const Problem& problem, const Progress& progress)
{
    const std::unique_ptr<Arithmetic> arithmetic =
        problem.modulus ? arithmeticModulo(*problem.modulus,
                                           problem.backend != nullptr ? problem.backend : &backends().front())
                        : nullptr;
    const MethodSpec method = problem.method.tunedFor(bitLength(problem.exponent));
    Plan plan = planOrExplain(method, problem.exponent, arithmetic.get(), progress);
    return {
        .method = method,
        .trace = arithmetic ? std::make_shared<Trace>(std::move(plan), problem.base, *arithmetic, progress)
                            : std::make_shared<Trace>(std::move(plan)),
        .baseline = countOperations(
            baselineMethod().set(startParameter, static_cast<int>(method.start())).plan(problem.exponent)),
    };
}

Integer PowerCalculator::power(const Integer& base, const Integer& exponent, const Integer& modulus)
{
    if (!arithmetic_ || arithmetic_->modulus() != modulus) {
        arithmetic_ = arithmeticModulo(modulus, backend_);
    }
    const int bits = bitLength(exponent);
    if (!tunedByBits_.contains(bits)) {
        tunedByBits_.emplace(bits, method_.tunedFor(bits));
    }
    return execute(planOrExplain(tunedByBits_.at(bits), exponent, arithmetic_.get(), {}), base, *arithmetic_);
}

} // namespace expound
