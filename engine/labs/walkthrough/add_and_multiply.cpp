#include "engine/labs/walkthrough/algorithms.h"

namespace expound {

namespace {

const Line eachPlace{0, phrase("for each place, from the right:")};
const Line addPlace{1, phrase("s ← a + b + carry; write s mod r")};
const Line subtractPlace{1, phrase("write a − b − borrow")};
const Line borrowPlace{1, phrase("if that is below 0, borrow r first")};
const Line eachFactorDigit{0, phrase("for each digit b of B, and a of A:")};
const Line multiplyDigits{1, phrase("t ← a · b + carry; write t mod r")};
const Line sumColumn{0, phrase("add the rows, a column at a time")};

/// Adds rows that stand on the sheet, each moved left by its index times `stagger`.
Digits addColumns(Sheet& sheet, const std::vector<Digits>& numbers, int firstRow, int stagger, int carries,
                  const Line& line)
{
    std::ptrdiff_t columns = 1;
    for (std::ptrdiff_t i = 0; i < std::ssize(numbers); ++i) {
        columns = std::max(columns, std::ssize(numbers[i]) + i * stagger);
    }
    const int sums = sheet.addRow(formula("="), true);
    Digits sum;
    Digit carry = 0;
    for (int column = 0; column < columns || carry != 0; ++column) {
        std::vector<Sheet::Place> reads{{carries, column}};
        const Digit carried = carry;
        for (int i = 0; i < std::ssize(numbers); ++i) {
            carry += digitAt(numbers[i], column - i * stagger);
            reads.push_back({firstRow + i, column});
        }
        const Digit total = carry;
        sum.push_back(total % sheet.radix());
        carry = total / sheet.radix();
        sheet.write({carries, column + 1}, carry == 0 ? "" : std::to_string(carry));
        sheet.writeDigit({sums, column}, sum.back());
        sheet.endStep(line,
                      phrase("The column and the carry %1 make %2. Write %3, and carry %4.", carried, total,
                             sum.back(), carry),
                      std::move(reads));
    }
    return sum;
}

} // namespace

void walkAddition(Sheet& sheet, const Operands& operands)
{
    const std::vector<Digits> numbers{sheet.operand(operands[0]), sheet.operand(operands[1])};
    sheet.list({&eachPlace, &addPlace});
    const int carries = sheet.addCarryRow(phrase("carry"));
    const int first = sheet.addNumber(formula("A"), numbers[0]);
    sheet.addNumber(formula("+ B"), numbers[1]);
    sheet.endGivens();
    sheet.setResult(sheet.valueOf(addColumns(sheet, numbers, first, 0, carries, addPlace)));
    sheet.walk.summary = phrase("One step for each digit, and no multiplication.");
}

void walkSubtraction(Sheet& sheet, const Operands& operands)
{
    Digits a = sheet.operand(operands[0]);
    Digits b = sheet.operand(operands[1]);
    const bool isNegative = isLess(a, b);
    if (isNegative) {
        std::swap(a, b);
    }
    sheet.list({&eachPlace, &subtractPlace, &borrowPlace});
    const int borrows = sheet.addCarryRow(phrase("borrow"));
    const int upper = sheet.addNumber(formula(isNegative ? "B" : "A"), a);
    const int lower = sheet.addNumber(formula(isNegative ? "− A" : "− B"), b);
    const int differences = sheet.addRow(formula("="), true);
    sheet.endGivens();

    Digits difference;
    Digit borrow = 0;
    for (int place = 0; place < std::max<std::ptrdiff_t>(1, std::ssize(a)); ++place) {
        const Digit taken = digitAt(b, place) + borrow;
        borrow = digitAt(a, place) < taken ? 1 : 0;
        difference.push_back(digitAt(a, place) + borrow * sheet.radix() - taken);
        if (borrow != 0) {
            sheet.writeDigit({borrows, place + 1}, borrow);
        }
        sheet.writeDigit({differences, place}, difference.back());
        sheet.endStep(
            borrow != 0 ? borrowPlace : subtractPlace,
            borrow != 0
                ? phrase("%1 is less than %2, so %3 is borrowed from the next place, which leaves %4.",
                         digitAt(a, place), taken, sheet.radix(), difference.back())
                : phrase("%1 − %2 = %3.", digitAt(a, place), taken, difference.back()),
            {{borrows, place}, {upper, place}, {lower, place}});
    }
    sheet.setResult((isNegative ? -1 : 1) * sheet.valueOf(difference));
    sheet.walk.summary = isNegative ? phrase("B is larger, so the sheet has B − A, and the result a minus.")
                                    : phrase("One step for each digit, and no multiplication.");
}

void walkMultiplication(Sheet& sheet, const Operands& operands)
{
    const Digits a = sheet.operand(operands[0]);
    const Digits b = sheet.operand(operands[1]);
    sheet.requireRoomFor(static_cast<double>(b.size()) *
                         (3.1 * static_cast<double>(a.size()) + 0.4 * static_cast<double>(b.size())));
    sheet.list({&eachFactorDigit, &multiplyDigits, &sumColumn});
    const int upper = sheet.addNumber(formula("A"), a);
    const int lower = sheet.addNumber(formula("× B"), b);
    const int carries = sheet.addCarryRow(phrase("carry"));
    sheet.endGivens();

    std::vector<Digits> partials(b.size());
    for (int j = 0; j < std::ssize(b); ++j) {
        const int row = sheet.addRow(formula("A · %1", b[j]), j == 0);
        Digit carry = 0;
        for (int i = 0; i < std::ssize(a); ++i) {
            const Digit both = sheet.product(a[i], b[j], carry);
            const Text why = phrase("%1 · %2 + %3 = %4. Write %5, and carry %6.", a[i], b[j], carry, both,
                                    both % sheet.radix(), both / sheet.radix());
            partials[j].push_back(both % sheet.radix());
            sheet.write({carries, i + j}, {});
            carry = both / sheet.radix();
            if (carry != 0) {
                sheet.writeDigit({i + 1 == std::ssize(a) ? row : carries, i + j + 1}, carry);
            }
            sheet.writeDigit({row, i + j}, partials[j].back());
            sheet.endStep(multiplyDigits, why, {{upper, i}, {lower, j}});
        }
        if (carry != 0) {
            partials[j].push_back(carry);
        }
    }
    sheet.setResult(sheet.valueOf(addColumns(sheet, partials, carries + 1, 1, carries, sumColumn)));
    sheet.walk.summary = phrase("%1 digits times %2 take %3 digit multiplications (counted).", a.size(),
                                b.size(), sheet.products());
}

} // namespace expound
