#include "engine/labs/walkthrough/algorithms.h"
#include "engine/labs/walkthrough/said.h"

#include <cmath>

namespace expound {

namespace {

const Line single{0, phrase("if A and B have one digit each, multiply")};
const Line split{0, phrase("else cut: A = A_{1}·r^{h} + A_{0}, B = B_{1}·r^{h} + B_{0}")};
const Line highAndLow{1, phrase("high ← A_{1}·B_{1}; low ← A_{0}·B_{0}")};
const Line crossed{1, phrase("cross ← (A_{1} − A_{0})·(B_{1} − B_{0})")};
const Line middlePart{1, phrase("middle ← high + low − cross")};
const Line join{1, phrase("A·B ← high·r^{2h} + middle·r^{h} + low")};

/// Differences, rather than sums, keep the third product from growing a digit.
Digits multiply(Sheet& sheet, const Digits& a, const Digits& b, std::ptrdiff_t length, int depth,
                const Text& role)
{
    std::string indent;
    for (int i = 0; i < depth; ++i) {
        indent += i + 1 == depth ? "└ " : "│  ";
    }
    const Integer wholeA = sheet.valueOf(a);
    const Integer wholeB = sheet.valueOf(b);
    const int row = sheet.addEntries(formula("%1%2", indent, role), {wholeA, wholeB});
    const auto finish = [&](const Digits& product, const Line& line, const Text& why) {
        sheet.write({row, 2}, sheet.valueOf(product));
        sheet.endStep(line, why, {{row, 0}, {row, 1}});
        return product;
    };
    if (length <= 1) {
        const Digit both = sheet.product(digitAt(a, 0), digitAt(b, 0));
        return finish(trimmed({both % sheet.radix(), both / sheet.radix()}), single,
                      phrase("Single digits are multiplied directly: %1 · %2 = %3.", wholeA, wholeB, both));
    }
    const std::ptrdiff_t half = (length + 1) / 2;
    const auto lowOf = [half](const Digits& x) {
        return trimmed({x.begin(), x.begin() + std::min(half, std::ssize(x))});
    };
    const auto distance = [&sheet](const Digits& x, const Digits& y) {
        return isLess(x, y) ? sheet.subtract(y, x) : sheet.subtract(x, y);
    };
    const Digits a1 = shifted(a, -half);
    const Digits b1 = shifted(b, -half);
    const Digits a0 = lowOf(a);
    const Digits b0 = lowOf(b);
    sheet.endStep(split,
                  phrase("Cut %1 into %2 | %3, and %4 into %5 | %6. Three shorter products follow: "
                         "high = %2 · %5, low = %3 · %6, and cross = (%2 − %3) · (%5 − %6), whose sign is "
                         "put aside for now.",
                         wholeA, sheet.valueOf(a1), sheet.valueOf(a0), wholeB, sheet.valueOf(b1),
                         sheet.valueOf(b0)),
                  {{row, 0}, {row, 1}});

    const Digits high = multiply(sheet, a1, b1, length - half, depth + 1, phrase("high"));
    const Digits low = multiply(sheet, a0, b0, half, depth + 1, phrase("low"));
    const Digits cross =
        multiply(sheet, distance(a1, a0), distance(b1, b0), half, depth + 1, phrase("cross"));
    const bool crossIsNegative = isLess(a1, a0) != isLess(b1, b0);
    const Digits middle = crossIsNegative ? sheet.add(sheet.add(high, low), cross)
                                          : sheet.subtract(sheet.add(high, low), cross);
    const Digits product = sheet.add(shifted(sheet.add(shifted(high, half), middle), half), low);
    return finish(
        product, join,
        phrase("The two missing products of halves add up to high + low − cross = %1 + %2 − %3 = %4, the "
               "middle. Each part goes to its place: %5 = %1 · %6 + %4 · %7 + %2 = %8.",
               sheet.valueOf(high), sheet.valueOf(low),
               said::factor((crossIsNegative ? -1 : 1) * sheet.valueOf(cross)), sheet.valueOf(middle),
               formula("%1 · %2", wholeA, wholeB), said::power(sheet.radix(), 2 * half),
               said::power(sheet.radix(), half), sheet.valueOf(product)));
}

} // namespace

void walkKaratsuba(Sheet& sheet, const Operands& operands)
{
    const Digits a = sheet.operand(operands[0]);
    const Digits b = sheet.operand(operands[1]);
    const std::ptrdiff_t length = std::max(std::ssize(a), std::ssize(b));
    sheet.requireRoomFor(7 * std::pow(length, std::log2(3)));
    sheet.list({&single, &split, &highAndLow, &crossed, &middlePart, &join});
    sheet.askFor(formula("%1 · %2", operands[0], operands[1]));
    sheet.walk.headings = {formula("A"), formula("B"), formula("A · B")};
    sheet.endGivens(phrase("Cut each number in two, h digits from its right end. The schoolbook way "
                           "multiplies each half of A by each half of B: four products. Karatsuba needs only "
                           "three, and works each of them out in the same way."));
    sheet.setResult(sheet.valueOf(multiply(sheet, a, b, length, 0, phrase("all"))));
    sheet.walk.summary = phrase("It took %1, where the schoolbook way takes %2.",
                                said::products(sheet.products()), a.size() * b.size());
}

} // namespace expound
