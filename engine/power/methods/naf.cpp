#include "engine/power/core/limits.h"
#include "engine/power/methods/power_table.h"
#include "engine/power/methods/scan.h"

#include <algorithm>
#include <array>

namespace expound {

namespace {

const Parameter signedWidth{
    .key = "width",
    .symbol = "w",
    .label = phrase("Width w"),
    .help = phrase("Of any w digits in a row, at most one is not 0."),
    .kind = Parameter::Kind::Number,
    .least = 2,
    .most = limits::width,
};

const Line recodeLine{0, phrase("from the bottom, write e in signed digits")};
const Line invertBase{0, formula("T[−1] ← g^{-1}"), [](const Occasion&) {
                          return phrase("A negative digit divides by a power of g, so g is inverted once. "
                                        "The inversion is counted apart.");
                      }};
const Line squareEach{0, phrase("if w > 2: T[±2] ← T[±1]^{2}"), [](const Occasion& now) {
                          return phrase("g^{%1} is the step from one odd power of this sign to the next.",
                                        now.made);
                      }};
const Line nextOdd{0, phrase("odd v < 2^{w−1}: T[±v] ← T[±(v − 2)] · T[±2]"), [](const Occasion& now) {
                       return phrase("Entry %1 times g^{%2} gives the next odd power, entry %3.", now.left,
                                     now.right, now.made);
                   }};
const Line squarePerDigit{1, formula("C ← C^{2}"), [](const Occasion& now) {
                              return phrase("Squaring doubles the exponent, to make room for the digit %1.",
                                            now.window().value);
                          }};
const Line multiplyByDigit{1, phrase("if d ≠ 0: C ← C · T[d]"), [](const Occasion& now) {
                               return now.right > 0
                                          ? phrase("Multiplying by table entry %1 adds the digit.", now.right)
                                          : phrase("The exponent has overshot on purpose. Multiplying by "
                                                   "table entry %1 takes %2 off again.",
                                                   now.right, -now.right);
                           }};

Text whyDigit(const Partition& partition, const Window& window, const Bits&)
{
    return window.value == 0 ? phrase("What is left of e is even, so this digit is 0.")
                             : phrase("What is left of e is odd. The digit is %1, since subtracting that "
                                      "leaves the nearest multiple of %2, and so zeros follow.",
                                      window.value, 1 << partition.width);
}

/// The signed remainder: e modulo m, taken from −m/2 up to m/2 − 1.
int mods(int e, int m)
{
    return (e + m / 2) % m - m / 2;
}

/// If e is odd, d = e mods 2^w, so that e − d ends in w zeros. Otherwise d = 0.
int lowestDigit(int e, int w)
{
    return e % 2 == 1 ? mods(e, 1 << w) : 0;
}

/// While e > 0: take its lowest digit d, and set e ← (e − d)/2.
Partition recode(const Bits& exponent, int w)
{
    Partition partition{
        .width = w, .notation = Notation::Signed, .cutFrom = Direction::FromBottom, .whyCut = whyDigit};
    // A digit depends only on e modulo 2^w. So in place of halving a long number for each digit, `e` begins
    // as the lowest w bits, and each halving brings down one more.
    int e = exponent.slice(0, w);
    for (int place = 0; e > 0 || place + w < exponent.size(); ++place) {
        const int d = lowestDigit(e, w);
        partition.windows.push_back({place, 1, d});
        e = (e - d) / 2;
        e += exponent.slice(place + w, 1) << (w - 1);
    }
    std::ranges::reverse(partition.windows);
    return partition;
}

/// At index v, the register of first^v.
PowerTable oddPowersOf(PlanBuilder& plan, Register first, int width)
{
    PowerTable table(1 << (width - 1), nowhere);
    table[1] = first;
    if (width > 2) {
        table[2] = plan.addRegister(RegisterRole::Scratch);
        plan.square(table[2], first, squareEach);
    }
    for (int v = 3; v < std::ssize(table); v += 2) {
        table[v] = plan.addRegister(RegisterRole::Entry);
        plan.multiply(table[v], table[v - 2], table[2], nextOdd);
    }
    return table;
}

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress&)
{
    const int width = spec.number(signedWidth);
    plan.list({&recodeLine, &invertBase, &squareEach, &nextOdd});
    plan.setPartition(recode(plan.exponent(), width));
    const std::vector<Window>& digits = plan.partition().windows;

    plan.enter(Phase::Table);
    const PowerTable positive = oddPowersOf(plan, plan.base(), width);
    const Register inverse = plan.addRegister(RegisterRole::Entry);
    plan.invert(inverse, plan.base(), invertBase);
    const PowerTable negative = oddPowersOf(plan, inverse, width);

    plan.enter(Phase::Main);
    const Register c = plan.addVariable("C");
    for (int i = openScan(plan, c, positive[digits[0].value], Start::FirstWindow, digitOpening);
         i < std::ssize(digits); ++i) {
        squareThrough(plan, c, i, digits[i].lowest, digits[i].lowest, squarePerDigit);
        if (const int d = digits[i].value; d != 0) {
            plan.multiply(c, c, d > 0 ? positive[d] : negative[-d], multiplyByDigit);
        }
    }
    plan.list({&squarePerDigit, &multiplyByDigit, &returnLine});
    return c;
}

/// Each digit below the top one takes a squaring, and a multiplication unless it is 0.
int stepsOfScan(int e, int w)
{
    int steps = 0;
    for (int d = lowestDigit(e, w); d != e; d = lowestDigit(e, w)) {
        steps += d == 0 ? 1 : 2;
        e = (e - d) / 2;
    }
    return steps;
}

double meanCount(int bits, const MethodSpec& spec)
{
    const int width = spec.number(signedWidth);
    // By the bits still to recode, and whether a negative digit has added 1 to them. The last few are counted
    // one by one.
    std::vector<std::array<double, 2>> mean(bits + 1);
    for (int rest = std::min(bits, 2); rest <= bits; ++rest) {
        for (const int carry : {0, 1}) {
            if (rest > width + 1) {
                mean[rest][carry] = (1 + mean[rest - 1][carry]) / 2 +
                                    (width + 1 + (mean[rest - width][0] + mean[rest - width][1]) / 2) / 2;
                continue;
            }
            for (int top = 1 << (rest - 1); top < 1 << rest; ++top) {
                mean[rest][carry] += static_cast<double>(stepsOfScan(top + carry, width)) / (1 << (rest - 1));
            }
        }
    }
    return 2 * oddPowersCost(width - 1) + mean[bits][0];
}

} // namespace

const Method& nafMethod()
{
    static const Method method{
        .id = "naf",
        .name = phrase("Signed digits (NAF)"),
        .idea = phrase("Allow negative digits, so that a run of ones becomes one addition and one "
                       "subtraction. It pays where inverses are cheap, as on elliptic curves."),
        .cost = phrase("One inversion, 2^{w−1} operations for the two tables if w > 2, about k squarings and "
                       "about k/(w + 1) multiplications."),
        .parameters = {&signedWidth},
        .plan = plan,
        .meanCount = meanCount,
        .scan = Scan{Multiplies::AfterSignedDigit},
    };
    return method;
}

} // namespace expound
