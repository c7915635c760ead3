#include "engine/power/methods/digits.h"
#include "engine/power/methods/fixed_base_store.h"
#include "engine/power/methods/sentences.h"

#include <cmath>

namespace expound {

namespace {

const Line eachBucket{0, phrase("for j from the largest digit of e down to 1:")};
const Line eachInBucket{1, phrase("for each digit e_{i} that equals j, left to right:")};
const Line openB{2, phrase("the first time in the whole run: B ← g_{i}"), [](const Occasion& now) {
                     return phrase("B collects the stored powers, those of the largest digit first. That "
                                   "digit is %1, so B starts at %2, at no cost.",
                                   now.operation.digit, now.plan.registers[now.operation.left].text());
                 }};
const Line gather{
    2, phrase("every later time: B ← B · g_{i}"), [](const Occasion& now) {
        return joined(
            {workedOut(phrase("This digit is %1, so its stored power %2 is multiplied into B",
                              now.operation.digit, now.plan.registers[now.operation.right].text()),
                       now),
             plural(now.operation.digit, "From there it will go into the result %1 time, as its digit asks.",
                    "From there it will go into the result %1 times, as its digit asks.")},
            " ");
    }};
const Line openA{1, phrase("if j is the largest digit: A ← B"), [](const Occasion&) {
                     return phrase("A holds the result so far, and starts as a copy of B, at no cost.");
                 }};
const Line accumulate{1, phrase("else, even if no digit equals j: A ← A · B"), [](const Occasion& now) {
                          return workedOut(
                              phrase("Now j = %1, and B is the product of the stored powers whose digit is "
                                     "%1 or more. Multiplying A by B gives it one more copy of each",
                                     now.operation.digit),
                              now);
                      }};
const Line returnA{0, phrase("return A")};

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
    const int radix = spec.number(storeRadixParameter);
    const Register a = plan.addVariable("A");
    const Register b = plan.addVariable("B");
    const std::vector<Register> stored = storePowers(plan, radix, ScanOrder::ByBucket, plan.addVariable("P"));
    plan.list({&eachBucket, &eachInBucket, &openB, &gather, &openA, &accumulate, &returnA});

    const std::vector<Window>& digits = plan.partition().windows;
    const int largest = std::ranges::max(digits, {}, &Window::value).value;
    std::vector<std::vector<int>> buckets(largest + 1);
    for (int i = 0; i < std::ssize(digits); ++i) {
        buckets[digits[i].value].push_back(i);
    }
    for (int j = largest; j >= 1; --j) {
        plan.workOn(j);
        for (const int i : buckets[j]) {
            plan.moveTo(i, digits[i].lowest);
            if (j == largest && i == buckets[j].front()) {
                plan.load(b, stored[i], openB);
            } else {
                plan.multiply(b, b, stored[i], gather);
            }
        }
        if (j == largest) {
            plan.load(a, b, openA);
        } else {
            plan.multiply(a, a, b, accumulate);
        }
    }
    return a;
}

/// One multiplication for each nonzero digit and for each j, less the two free loads.
double meanCount(int bits, const MethodSpec& spec)
{
    const int radix = spec.number(storeRadixParameter);
    const int lowerDigits = digitCount(bits, widthOfRadix(radix)) - 1;
    const int leastTop = 1 << (bits - lowerDigits * widthOfRadix(radix) - 1);
    double largest = 0;
    for (int j = 1; j < radix; ++j) {
        const double topIsBelow = std::clamp(static_cast<double>(j - leastTop) / leastTop, 0.0, 1.0);
        largest += 1 - topIsBelow * std::pow(static_cast<double>(j) / radix, lowerDigits);
    }
    return lowerDigits * (1 - 1.0 / radix) + largest - 1;
}

} // namespace

const Method& fixedBaseWindowMethod()
{
    static const Method method{
        .id = "fixed-base-window",
        .name = phrase("Fixed base, buckets"),
        .idea = phrase("The method of Brickell, Gordon, McCurley and Wilson (BGMW), for a g that is used "
                       "again and again. Store a power of g for each digit of e, once. Sort those into "
                       "buckets by their digits, and multiply each in as often as its digit says."),
        .cost = phrase("For t digits: at most t + b − 3 multiplications, and no squaring. The store takes "
                       "about one squaring for each bit of e, once."),
        .parameters = {&storeRadixParameter},
        .plan = plan,
        .meanCount = meanCount,
        .keepsStore = true,
    };
    return method;
}

} // namespace expound
