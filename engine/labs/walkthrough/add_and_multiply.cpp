#include "engine/labs/walkthrough/algorithms.h"
#include "engine/labs/walkthrough/said.h"

namespace expound {

namespace {

const Line eachPlace{0, phrase("for each column, from the right:")};
const Line addPlace{1, phrase("t ← its two digits + the carry")};
const Line splitSum{1, phrase("write t's last digit, and carry the rest")};
const Line subtractPlace{1, phrase("t ← upper digit − lower digit − borrow")};
const Line borrowPlace{1, phrase("if t < 0: borrow 1 from the left; t ← t + r")};
const Line writeDifference{1, phrase("write t")};
const Line eachFactorDigit{0, phrase("for each digit b of B, start a new row:")};
const Line eachUpperDigit{1, phrase("for each digit a of A, from the right:")};
const Line multiplyDigits{2, phrase("t ← a · b + the carry")};
const Line splitProduct{2, phrase("write t's last digit, and carry the rest")};
const Line sumColumn{0, phrase("add the rows, a column at a time")};

Text plusCarry(const Text& terms, Digit carry)
{
    return carry == 0 ? terms : phrase("%1 + the carry %2", terms, carry);
}

Text writeAndCarry(Digit total, Digit radix)
{
    return total < radix ? phrase("Write %1, with nothing to carry.", total)
                         : phrase("Write %1, and carry %2.", total % radix, total / radix);
}

Text columnSum(const std::vector<Digit>& terms, Digit carry, Digit total)
{
    constexpr std::size_t mostListed = 6;
    if (terms.empty() && carry != 0) {
        return phrase("Only the carry %1 is left.", carry);
    }
    if (terms.size() > mostListed || (terms.size() <= 1 && carry == 0)) {
        return phrase("This column adds up to %1.", total);
    }
    return phrase("In this column, %1 = %2.", plusCarry(joined({terms.begin(), terms.end()}, " + "), carry),
                  total);
}

/// Adds rows that stand on the sheet, each moved left by its index times `stagger`.
Digits addColumns(Sheet& sheet, const std::vector<Digits>& numbers, int firstRow, int stagger, int carries,
                  const Line& line, const Text& introduction = {})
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
        std::vector<Digit> terms;
        Digit total = carry;
        for (int i = 0; i < std::ssize(numbers); ++i) {
            if (const int place = column - i * stagger; place >= 0 && place < std::ssize(numbers[i])) {
                total += terms.emplace_back(numbers[i][place]);
                reads.push_back({firstRow + i, column});
            }
        }
        const Text why = said::inTurn({column == 0 ? introduction : Text(), columnSum(terms, carry, total),
                                       writeAndCarry(total, sheet.radix())});
        sum.push_back(total % sheet.radix());
        carry = total / sheet.radix();
        sheet.write({carries, column + 1}, carry == 0 ? "" : std::to_string(carry));
        sheet.writeDigit({sums, column}, sum.back());
        sheet.endStep(line, why, std::move(reads));
    }
    return sum;
}

Text columnDifference(Digit upper, Digit lower, Digit borrowed, Digit radix)
{
    const auto takenFrom = [=](Digit digit) {
        return borrowed == 0 ? formula("%1 − %2", digit, lower)
                             : phrase("%1 − %2 − the borrowed 1", digit, lower);
    };
    if (upper >= lower + borrowed) {
        return phrase("In this column, %1 = %2.", takenFrom(upper), upper - lower - borrowed);
    }
    return phrase("%1 would be below 0. So borrow 1 from the column to the left, which is worth %2 here: "
                  "%3 = %4.",
                  takenFrom(upper), radix, takenFrom(upper + radix), upper + radix - lower - borrowed);
}

/// A times the digit of B at `place`, in a row of its own.
Digits multiplyRow(Sheet& sheet, const Digits& a, Digit b, int place, int carries)
{
    const Digit radix = sheet.radix();
    const int row = sheet.addRow(formula("A · %1", b), place == 0);
    Digits partial;
    Digit carry = 0;
    for (int i = 0; i < std::ssize(a); ++i) {
        const Digit both = sheet.product(a[i], b, carry);
        const bool isLast = i + 1 == std::ssize(a);
        Text why = formula("%1 = %2. %3", plusCarry(formula("%1 · %2", a[i], b), carry), both,
                           isLast ? phrase("A has no more digits, so write all of it.")
                                  : writeAndCarry(both, radix));
        if (i == 0 && place > 0) {
            why =
                phrase("B's next digit, %1, stands one place further left, and so does its row. %2", b, why);
        }
        partial.push_back(both % radix);
        sheet.write({carries, i + place}, {});
        carry = both / radix;
        if (carry != 0) {
            sheet.writeDigit({isLast ? row : carries, i + place + 1}, carry);
        }
        sheet.writeDigit({row, i + place}, partial.back());
        sheet.endStep(multiplyDigits, why, {{carries - 2, i}, {carries - 1, place}});
    }
    if (carry != 0) {
        partial.push_back(carry);
    }
    return partial;
}

} // namespace

void walkAddition(Sheet& sheet, const Operands& operands)
{
    const std::vector<Digits> numbers{sheet.operand(operands[0]), sheet.operand(operands[1])};
    sheet.list({&eachPlace, &addPlace, &splitSum});
    sheet.askFor(formula("%1 + %2", operands[0], operands[1]));
    const int carries = sheet.addCarryRow(phrase("carry"));
    const int first = sheet.addNumber(formula("A"), numbers[0]);
    sheet.addNumber(formula("+ B"), numbers[1]);
    sheet.endGivens(phrase("Add one column at a time, from the right. What does not fit in one digit is the "
                           "carry, which goes to the next column."));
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
    sheet.list({&eachPlace, &subtractPlace, &borrowPlace, &writeDifference});
    sheet.askFor(formula("%1 − %2", operands[0], operands[1]));
    const int borrows = sheet.addCarryRow(phrase("borrow"));
    const int upper = sheet.addNumber(formula(isNegative ? "B" : "A"), a);
    const int lower = sheet.addNumber(formula(isNegative ? "− A" : "− B"), b);
    const int differences = sheet.addRow(formula("="), true);
    const Text swapped =
        isNegative ? phrase("B is larger, so the sheet has B − A, and the result a minus.") : Text();
    sheet.endGivens(said::inTurn({phrase("Subtract one column at a time, from the right. A column that would "
                                         "go below 0 borrows from the next."),
                                  swapped}));

    Digits difference;
    Digit borrow = 0;
    for (int place = 0; place < std::max<std::ptrdiff_t>(1, std::ssize(a)); ++place) {
        const Text why = columnDifference(digitAt(a, place), digitAt(b, place), borrow, sheet.radix());
        const Digit taken = digitAt(b, place) + borrow;
        borrow = digitAt(a, place) < taken ? 1 : 0;
        difference.push_back(digitAt(a, place) + borrow * sheet.radix() - taken);
        if (borrow != 0) {
            sheet.writeDigit({borrows, place + 1}, borrow);
        }
        sheet.writeDigit({differences, place}, difference.back());
        sheet.endStep(borrow != 0 ? borrowPlace : subtractPlace, why,
                      {{borrows, place}, {upper, place}, {lower, place}});
    }
    sheet.setResult((isNegative ? -1 : 1) * sheet.valueOf(difference));
    sheet.walk.summary = isNegative ? swapped : phrase("One step for each digit, and no multiplication.");
}

void walkMultiplication(Sheet& sheet, const Operands& operands)
{
    const Digits a = sheet.operand(operands[0]);
    const Digits b = sheet.operand(operands[1]);
    sheet.requireRoomFor(static_cast<double>(b.size()) *
                         (3.1 * static_cast<double>(a.size()) + 0.4 * static_cast<double>(b.size())));
    sheet.list({&eachFactorDigit, &eachUpperDigit, &multiplyDigits, &splitProduct, &sumColumn});
    sheet.askFor(formula("%1 · %2", operands[0], operands[1]));
    sheet.addNumber(formula("A"), a);
    sheet.addNumber(formula("× B"), b);
    const int carries = sheet.addCarryRow(phrase("carry"));
    sheet.endGivens(phrase("This is schoolbook multiplication. Each digit of B multiplies every digit of A, "
                           "which makes one row. Then the rows are added."));

    std::vector<Digits> partials;
    for (int place = 0; place < std::ssize(b); ++place) {
        partials.push_back(multiplyRow(sheet, a, b[place], place, carries));
    }
    sheet.setResult(sheet.valueOf(
        addColumns(sheet, partials, carries + 1, 1, carries, sumColumn, phrase("Now add the rows."))));
    sheet.walk.summary = phrase("Each digit met each digit: %1 · %2 = %3.", a.size(), b.size(),
                                said::products(sheet.products()));
}

} // namespace expound
