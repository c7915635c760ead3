#include "engine/labs/walkthrough/division.h"

#include "engine/labs/walkthrough/algorithms.h"
#include "engine/power/core/input_error.h"

namespace expound {

namespace {

const Line normalise{0, phrase("scale both, so that B's top digit ≥ r/2")};
const Line eachDigit{0, phrase("for each digit of the quotient:")};
const Line estimate{1, phrase("estimate it from the top two digits")};
const Line correct{1, phrase("lower it while a third digit objects")};
const Line takeOff{1, phrase("subtract that many times B")};
const Line addBack{1, phrase("if that went below 0, add B back")};
const Line unscale{0, phrase("scale the remainder back")};

const Line doubleUp{0, phrase("double B for as long as it fits in A")};
const Line eachDouble{0, phrase("for each double, from the largest:")};
const Line fits{1, phrase("if it fits, subtract it: a bit 1")};
const Line tooLarge{1, phrase("otherwise a bit 0")};

Digits divisorOf(const Sheet& sheet, const Integer& b)
{
    if (b == 0) {
        throw InputError(phrase("Nothing can be divided by 0; choose a divisor of 1 or more."));
    }
    return sheet.operand(b);
}

/// Knuth's Algorithm D. With no sheet, it only computes.
class LongDivision {
public:
    LongDivision(DigitArithmetic& digits, Sheet* sheet) : digits_(digits), sheet_(sheet) {}

    QuotientAndRemainder run(const Digits& a, const Digits& b)
    {
        const Digit scale = digits_.radix() / (b.back() + 1);
        rest_ = digits_.times(a, scale);
        divisor_ = digits_.times(b, scale);
        if (sheet_ != nullptr) {
            divisorRow_ = sheet_->addNumber(formula("B · %1", scale), divisor_, true);
            restRow_ = sheet_->addNumber(formula("A · %1", scale), rest_);
            sheet_->endStep(normalise, phrase("Both are multiplied by %1. With a large top digit in the "
                                              "divisor, no estimate is more than 2 too high.",
                                              scale));
        }
        Digits quotient(std::max<std::ptrdiff_t>(1, std::ssize(rest_) - std::ssize(divisor_) + 1));
        for (std::ptrdiff_t place = std::ssize(quotient) - 1; place >= 0; --place) {
            quotient[place] = subtractAt(place, estimateAt(place));
        }
        QuotientAndRemainder result{trimmed(quotient), digits_.over(rest_, scale)};
        if (sheet_ != nullptr) {
            sheet_->addNumber(phrase("remainder"), result.remainder, true);
            sheet_->endStep(unscale, phrase("What is left, divided by %1 again, is the remainder %2.", scale,
                                            digits_.valueOf(result.remainder)));
        }
        return result;
    }

private:
    void tell(const Line& line, const Text& why, std::ptrdiff_t place, Digit digit,
              std::vector<Sheet::Place> reads = {})
    {
        if (sheet_ != nullptr) {
            sheet_->writeDigit({0, static_cast<int>(place)}, digit);
            sheet_->endStep(line, why, std::move(reads));
        }
    }

    Digit estimateAt(std::ptrdiff_t place)
    {
        const Digit radix = digits_.radix();
        const auto last = static_cast<int>(divisor_.size()) - 1;
        const auto top = static_cast<int>(place) + last + 1;
        const Digit head = digitAt(rest_, top) * radix + digitAt(rest_, top - 1);
        Digit guess = std::min(head / divisor_[last], radix - 1);
        tell(estimate,
             phrase("The top digits %1, over the divisor's %2, suggest %3.", head, divisor_[last], guess),
             place, guess, {{restRow_, top}, {restRow_, top - 1}, {divisorRow_, last}});
        const Digit third = last > 0 ? digitAt(rest_, top - 2) : 0;
        for (Digit left = head - guess * divisor_[last];
             left < radix && digits_.product(guess, digitAt(divisor_, last - 1)) > left * radix + third;
             left += divisor_[last]) {
            --guess;
            tell(correct,
                 phrase("The next digits show that %1 is too high, so it becomes %2.", guess + 1, guess),
                 place, guess, {{restRow_, top - 2}, {divisorRow_, last - 1}});
        }
        return guess;
    }

    Digit subtractAt(std::ptrdiff_t place, Digit guess)
    {
        const Digits multiple = digits_.times(divisor_, guess);
        const bool overshoots = isLess(rest_, shifted(multiple, place));
        if (sheet_ != nullptr) {
            sheet_->addNumber(formula("− B · %1", guess), multiple, false, place);
        }
        if (overshoots) {
            tell(takeOff,
                 phrase("%1 times the divisor is more than is left. The lower digits, which the estimate did "
                        "not see, tipped it.",
                        guess),
                 place, guess);
            rest_ = digits_.add(rest_, shifted(divisor_, place));
        }
        rest_ = digits_.subtract(rest_, shifted(multiple, place));
        if (sheet_ != nullptr) {
            if (overshoots) {
                sheet_->addNumber(formula("+ B"), divisor_, false, place);
            }
            // As on paper, only the next digit is brought down.
            const std::ptrdiff_t lowest = std::max<std::ptrdiff_t>(0, place - 1);
            restRow_ = sheet_->addNumber({}, shifted(rest_, -lowest), true, lowest);
            sheet_->writeDigit({0, static_cast<int>(place)}, guess - (overshoots ? 1 : 0));
            sheet_->write({restRow_, static_cast<int>(lowest)},
                          sheet_->walk.cells.at({restRow_, static_cast<int>(lowest)}).back().text);
            sheet_->endStep(
                overshoots ? addBack : takeOff,
                overshoots
                    ? phrase("The rare add-back: the divisor is added once, and the digit is %1.", guess - 1)
                    : phrase("%1 times the divisor is taken off, so the digit %1 stands.", guess));
        }
        return guess - (overshoots ? 1 : 0);
    }

    DigitArithmetic& digits_;
    Sheet* sheet_;
    Digits rest_;
    Digits divisor_;
    int restRow_ = 0;
    int divisorRow_ = 0;
};

} // namespace

QuotientAndRemainder divideQuietly(Digit radix, const Digits& a, const Digits& b)
{
    DigitArithmetic digits(radix);
    return LongDivision(digits, nullptr).run(a, b);
}

void walkLongDivision(Sheet& sheet, const Operands& operands)
{
    const Digits a = sheet.operand(operands[0]);
    const Digits b = divisorOf(sheet, operands[1]);
    sheet.requireRoomFor(static_cast<double>(std::max<std::ptrdiff_t>(0, std::ssize(a) - std::ssize(b))) *
                         (2 * static_cast<double>(b.size()) + 0.01 * static_cast<double>(a.size())));
    sheet.list({&normalise, &eachDigit, &estimate, &correct, &takeOff, &addBack, &unscale});
    sheet.addRow(phrase("quotient"));
    sheet.addNumber(formula("A"), a, true);
    sheet.addNumber(formula("B"), b);
    sheet.endGivens();
    const auto [quotient, remainder] = LongDivision(sheet, &sheet).run(a, b);
    sheet.setResult(sheet.valueOf(quotient));
    sheet.walk.remainder = sheet.valueOf(remainder);
    sheet.walk.summary = phrase("The remainder is %1, after %2 digit multiplications (counted).",
                                *sheet.walk.remainder, sheet.products());
}

void walkDivisionByDoubling(Sheet& sheet, const Operands& operands)
{
    const Digits a = sheet.operand(operands[0]);
    const Digits b = divisorOf(sheet, operands[1]);
    // Its rows hold whole numbers, so twenty digits count as one.
    sheet.requireRoomFor(std::max(0, bitLength(operands[0]) - bitLength(operands[1])) *
                         static_cast<double>(a.size()) / 20);
    sheet.list({&doubleUp, &eachDouble, &fits, &tooLarge});
    sheet.walk.headings = {phrase("double"), phrase("bit"), phrase("left of A")};
    sheet.addEntries(formula("A"), {{}, {}, operands[0]});
    sheet.endGivens();

    std::vector<Digits> doubles{b};
    for (;; doubles.push_back(sheet.add(doubles.back(), doubles.back()))) {
        const auto times = std::ssize(doubles) - 1;
        sheet.addEntries(formula("B · 2^{%1}", times), {sheet.valueOf(doubles.back())});
        const bool isLast = isLess(a, sheet.add(doubles.back(), doubles.back()));
        sheet.endStep(doubleUp, isLast ? phrase("One more doubling would pass A, so this is the largest.")
                                       : phrase("Twice this still fits in A, so it is doubled."));
        if (isLast) {
            break;
        }
    }
    Digits rest = a;
    Digits quotient;
    for (auto row = static_cast<int>(doubles.size()); row > 0; --row) {
        const bool isTaken = !isLess(rest, doubles[row - 1]);
        rest = isTaken ? sheet.subtract(rest, doubles[row - 1]) : rest;
        quotient = sheet.add(sheet.add(quotient, quotient), isTaken ? Digits{1} : Digits());
        sheet.write({row, 1}, std::string(isTaken ? "1" : "0"));
        sheet.write({row, 2}, elided(sheet.valueOf(rest)));
        sheet.endStep(isTaken ? fits : tooLarge,
                      isTaken ? phrase("It fits, so it is subtracted, and the quotient gains a 1.")
                              : phrase("It is more than is left, so the quotient gains a 0."),
                      {{row, 0}});
    }
    sheet.setResult(sheet.valueOf(quotient));
    sheet.walk.remainder = sheet.valueOf(rest);
    sheet.walk.summary =
        phrase("The remainder is %1. It takes a round for each of %2 bits, where long "
               "division takes one for each of %3 digits (counted).",
               *sheet.walk.remainder, doubles.size(), std::max<std::ptrdiff_t>(1, std::ssize(quotient)));
}

} // namespace expound
