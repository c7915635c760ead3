#include "engine/power/methods/digits.h"
#include "engine/power/methods/fixed_base_store.h"

#include <cmath>

namespace expound {

namespace {

const Line eachBucket{0, phrase("for j from the largest digit down to 1:")};
const Line openB{1, phrase("first of all: B ← g_{i}"), [](const Occasion& now) {
                     return phrase("B starts as a stored power from the highest bucket, %1, for free.",
                                   now.operation.digit);
                 }};
const Line gather{1, phrase("for each e_{i} = j: B ← B · g_{i}"), [](const Occasion& now) {
                      return phrase(
                          "This digit is %1, so its stored power joins B now, and will go into A %1 times.",
                          now.operation.digit);
                  }};
const Line openA{1, phrase("the first time: A ← B"),
                 [](const Occasion&) { return phrase("A starts as B, for free."); }};
const Line accumulate{
    1, phrase("after that: A ← A · B"), [](const Occasion& now) {
        return phrase("B holds every stored power whose digit is %1 or more. A takes one more copy of each.",
                      now.operation.digit);
    }};
const Line returnA{0, phrase("return A")};

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
    const int radix = spec.number(storeRadixParameter);
    const Register a = plan.addVariable("A");
    const Register b = plan.addVariable("B");
    const std::vector<Register> stored = storePowers(plan, radix, ScanOrder::ByBucket, plan.addVariable("P"));
    plan.list({&eachBucket, &openB, &gather, &openA, &accumulate, &returnA});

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
        .idea = phrase("For a base that is used again and again, store g to each power of b. Sort those by "
                       "their digits, and sum the buckets with two accumulators and no squaring."),
        .cost = phrase(
            "At most t + b − 2 multiplications for t + 1 digits. The store takes about k squarings, once."),
        .parameters = {&storeRadixParameter},
        .plan = plan,
        .meanCount = meanCount,
        .keepsStore = true,
    };
    return method;
}

} // namespace expound
