#include "engine/labs/walkthrough/algorithms.h"

#include <cmath>

namespace expound {

namespace {

const Line single{0, phrase("if both have one digit, multiply")};
const Line split{0, phrase("split them: A_{1}, A_{0} and B_{1}, B_{0}")};
const Line three{1, phrase("high, low, and (A_{1} − A_{0})(B_{1} − B_{0})")};
const Line join{1, phrase("middle ← high + low − that; join")};

/// Differences, rather than sums, keep the third product from growing a digit.
Digits multiply(Sheet& sheet, const Digits& a, const Digits& b, std::ptrdiff_t length, int depth,
                const Text& role)
{
    std::string indent;
    for (int i = 0; i < depth; ++i) {
        indent += i + 1 == depth ? "└ " : "│  ";
    }
    const int row = sheet.addEntries(formula("%1%2", indent, role), {sheet.valueOf(a), sheet.valueOf(b)});
    const auto finish = [&](const Digits& product, const Line& line, const Text& why) {
        sheet.write({row, 2}, elided(sheet.valueOf(product)));
        sheet.endStep(line, why, {{row, 0}, {row, 1}});
        return product;
    };
    if (length <= 1) {
        const Digit both = sheet.product(digitAt(a, 0), digitAt(b, 0));
        return finish(trimmed({both % sheet.radix(), both / sheet.radix()}), single,
                      phrase("Single digits take one multiplication: %1 · %2 = %3.", digitAt(a, 0),
                             digitAt(b, 0), both));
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
    sheet.endStep(split,
                  phrase("Each splits below its digit %1. Three products of halves will do, where the "
                         "schoolbook needs four.",
                         half + 1),
                  {{row, 0}, {row, 1}});

    const Digits high = multiply(sheet, a1, b1, length - half, depth + 1, phrase("high"));
    const Digits low = multiply(sheet, lowOf(a), lowOf(b), half, depth + 1, phrase("low"));
    const Digits cross = multiply(sheet, distance(a1, lowOf(a)), distance(b1, lowOf(b)), half, depth + 1,
                                  phrase("differences"));
    const bool crossIsNegative = isLess(a1, lowOf(a)) != isLess(b1, lowOf(b));
    const Digits middle = crossIsNegative ? sheet.add(sheet.add(high, low), cross)
                                          : sheet.subtract(sheet.add(high, low), cross);
    return finish(
        sheet.add(shifted(sheet.add(shifted(high, half), middle), half), low), join,
        phrase(
            "The middle part is %1 + %2 %3 %4 = %5. High, middle and low are shifted into place and added.",
            sheet.valueOf(high), sheet.valueOf(low), formula(crossIsNegative ? "+" : "−"),
            sheet.valueOf(cross), sheet.valueOf(middle)));
}

} // namespace

void walkKaratsuba(Sheet& sheet, const Operands& operands)
{
    const Digits a = sheet.operand(operands[0]);
    const Digits b = sheet.operand(operands[1]);
    const std::ptrdiff_t length = std::max(std::ssize(a), std::ssize(b));
    sheet.requireRoomFor(7 * std::pow(length, std::log2(3)));
    sheet.list({&single, &split, &three, &join});
    sheet.walk.headings = {formula("A"), formula("B"), formula("A · B")};
    sheet.endGivens();
    sheet.setResult(sheet.valueOf(multiply(sheet, a, b, length, 0, phrase("all"))));
    sheet.walk.summary = phrase("%1 digit multiplications, against the schoolbook's %2 (counted).",
                                sheet.products(), a.size() * b.size());
}

} // namespace expound
