#include "engine/power/core/random.h"
#include "engine/power/methods/digits.h"
#include "engine/power/methods/fixed_base_store.h"

#include <bit>
#include <queue>

namespace expound {

namespace {

const Line nameBases{0, phrase("give each digit e_{i} the base G_{i} = g_{i}")};
const Line eachDivision{0, phrase("while two or more digits are not 0:")};
const Line takeLargest{1, phrase("take the largest, e_{i}, and the next largest, e_{j}")};
const Line breakTies{2, phrase("of equal digits, the one further right is larger")};
const Line divideDigits{1, phrase("divide: e_{i} = q·e_{j} + r, and replace e_{i} by r")};
const Line shiftOver{1, phrase("G_{j} ← G_{j} · power(G_{i}, q)"), [](const Occasion& now) {
                         const int x = now.operation.digit;
                         const int y = now.operation.divisor;
                         return phrase("Divide the largest digit by the next: %1 = %2 · %3 + %4. The base of "
                                       "the second is multiplied by the base of the first to the power %2. "
                                       "That accounts for %2 · %3, so the digit %1 shrinks to %4.",
                                       x, x / y, y, x % y);
                     }};
const Line lastDigit{0, phrase("return power(G_{i}, e_{i}) for the e_{i} left (counted)")};

/// Calls `divide(larger, x, smaller, y)` for each of Euclid's steps. Returns the last digit, and its index.
template <class Divide>
std::pair<int, int> reduceDigits(const std::vector<Window>& digits, const Divide& divide)
{
    std::priority_queue<std::pair<int, int>> largestFirst;
    for (int i = 0; i < std::ssize(digits); ++i) {
        largestFirst.emplace(digits[i].value, i);
    }
    for (;;) {
        const auto [x, larger] = largestFirst.top();
        largestFirst.pop();
        if (largestFirst.empty() || largestFirst.top().first == 0) {
            return {x, larger};
        }
        const auto [y, smaller] = largestFirst.top();
        divide(larger, x, smaller, y);
        largestFirst.emplace(x % y, larger);
    }
}

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
    const Register p = plan.addVariable("P");
    const std::vector<Register> stored =
        storePowers(plan, spec.number(storeRadixParameter), ScanOrder::ByDivision, p);
    plan.list({&nameBases, &eachDivision, &takeLargest, &breakTies, &divideDigits, &shiftOver, &lastDigit});

    const std::vector<Window>& digits = plan.partition().windows;
    // The store must stay as it is, so a base moves to a variable when it first changes.
    std::vector<Register> bases = stored;
    const auto raised = [&](int i, int x, int y) {
        plan.moveTo(i, digits[i].lowest);
        plan.workOn(x, y);
        const int power = y == 0 ? x : x / y;
        raise(plan, p, bases[i], power, p);
        return power == 1 ? bases[i] : p;
    };
    const auto [x, last] = reduceDigits(digits, [&](int larger, int dividend, int smaller, int divisor) {
        const Register power = raised(larger, dividend, divisor);
        const Register before = bases[smaller];
        if (before == stored[smaller]) {
            bases[smaller] = plan.addRegister(RegisterRole::Variable, "G_{%1}",
                                              static_cast<int>(digits.size()) - 1 - smaller);
        }
        plan.multiply(bases[smaller], before, power, shiftOver);
        plan.endDivision();
    });
    return raised(last, x, 0);
}

/// No closed form is known, so this is the mean over a fixed sample.
double meanCount(int bits, const MethodSpec& spec)
{
    const auto raising = [](unsigned power) {
        return static_cast<int>(std::bit_width(power)) + std::popcount(power) - 2;
    };
    const int samples = std::clamp(8192 / bits, 2, 64);
    Random random(1);
    double steps = 0;
    for (int i = 0; i < samples; ++i) {
        const Partition partition = cutDigits(Bits(random.exactBits(bits)), spec.number(storeRadixParameter));
        const int last = reduceDigits(partition.windows, [&](int, int x, int, int y) {
                             steps += 1 + raising(x / y);
                         }).first;
        steps += raising(last);
    }
    return steps / samples;
}

} // namespace

const Method& fixedBaseEuclidMethod()
{
    static const Method method{
        .id = "fixed-base-euclid",
        .name = phrase("Fixed base, Euclid"),
        .idea = phrase("De Rooij's method, for a g that is used again and again. Store a power of g for each "
                       "digit of e, once. Then divide the largest digit by the next largest, as in Euclid's "
                       "algorithm, until one digit is left."),
        .cost = phrase("Mostly one multiplication for each division, since close digits have the quotient 1. "
                       "The store takes about one squaring for each bit of e, once."),
        .parameters = {&storeRadixParameter},
        .plan = plan,
        .meanCount = meanCount,
        .meanIsSampled = true,
        .keepsStore = true,
    };
    return method;
}

} // namespace expound
