#include "engine/labs/walkthrough/algorithms.h"
#include "engine/labs/walkthrough/division.h"
#include "engine/labs/walkthrough/said.h"
#include "engine/power/core/input_error.h"

#include <array>

namespace expound {

namespace {

const Line chooseR{0, phrase("R ← r^{k}, where N has k digits")};
const Line chooseNPrime{0, phrase("N′ ← the digit with N · N′ mod r = r − 1")};
const Line convertIn{0, formula("a ← A·R mod N; b ← B·R mod N")};
const Line multiplyResidues{0, formula("T ← a · b")};
const Line eachLowDigit{0, phrase("for each place i from 0 to k − 1:")};
const Line chooseMultiplier{1, phrase("q ← (T's digit there) · N′ mod r")};
const Line cancelDigit{1, formula("T ← T + q · N · r^{i}")};
const Line divideByR{0, phrase("T ← T ÷ R, by dropping k zeros")};
const Line finalSubtraction{0, phrase("if T ≥ N: T ← T − N")};
const Line convertOut{0, phrase("convert back: go through lines 5 to 9 once more")};

/// Montgomery's reduction by one modulus, a digit at a time.
class Reducer {
public:
    /// Writes N, R and N′ as the first givens.
    Reducer(Sheet& sheet, const Integer& modulus, int writingsPerDigitSquared)
        : sheet_(sheet), modulus_(modulus), n_(sheet.modulus(modulus, writingsPerDigitSquared))
    {
        const Integer radix = sheet.radix();
        if (const Integer common = gcd(modulus, radix); common != 1) {
            throw InputError(phrase("N = %1 shares the factor %2 with the radix, so R has no inverse; choose "
                                    "another radix, such as %3.",
                                    modulus, common, coprimeFrom(2, modulus)));
        }
        r_ = pow(radix, static_cast<unsigned>(n_.size()));
        nPrime_ = inverse(-Integer(n_[0]), radix).convert_to<Digit>();
        sheet.addNumber(formula("N"), n_);
        sheet.addNumber(formula("R"), shifted({1}, length()));
        sheet.note(formula("%1^{%2}", radix, length()));
        nPrimeRow_ = sheet.addNumber(formula("N′"), {nPrime_});
        sheet.note(markOfNPrime());
        sheet.keepInSight();
        sheet.walk.alsoFound = {{"r", r_}, {"n_prime", nPrime_}};
    }

    const Integer& r() const { return r_; }

    Text introduction() const
    {
        return phrase(
            "Montgomery's method avoids dividing by N. It divides by R = %1, the first power of the "
            "radix above N, which only drops digits. First it adds multiples of N to make those "
            "digits 0. For that it needs N′ = %2, the digit for which %3.",
            r_, nPrime_, markOfNPrime());
    }

    Digits formOf(const Digits& x) const
    {
        return divideQuietly(sheet_.radix(), shifted(x, length()), n_).remainder;
    }

    /// T ÷ R mod N, for the T in that row. `conclusion` says what the result is good for.
    Digits reduce(Digits t, int row, const std::function<Text(const Integer&)>& conclusion)
    {
        for (int place = 0; place < length(); ++place) {
            row = clearDigit(t, place, row);
        }
        const Integer cleared = sheet_.valueOf(t);
        t = shifted(t, -length());
        const Integer quotient = sheet_.valueOf(t);
        sheet_.addNumber(formula("÷ R"), t);
        sheet_.note(formula("%1 ÷ %2", cleared, r_));
        sheet_.endStep(
            divideByR,
            plural(length(), "T = %2 now ends in %1 zero. So dividing it by R = %3 is exact, and leaves %4.",
                   "T = %2 now ends in %1 zeros. So dividing it by R = %3 is exact, and leaves %4.", cleared,
                   r_, quotient));
        if (isLess(t, n_)) {
            sheet_.endStep(finalSubtraction,
                           said::inTurn({phrase("%1 is already below N = %2, so no final subtraction is "
                                                "needed.",
                                                quotient, modulus_),
                                         conclusion(quotient)}));
            return t;
        }
        t = sheet_.subtract(t, n_);
        sheet_.addNumber(formula("− N"), t, true);
        sheet_.note(formula("%1 − %2", quotient, modulus_));
        sheet_.endStep(finalSubtraction,
                       said::inTurn({phrase("%1 is not below N. It is always below 2·N, so one final "
                                            "subtraction is enough: %1 − %2 = %3.",
                                            quotient, modulus_, sheet_.valueOf(t)),
                                     conclusion(sheet_.valueOf(t))}));
        return t;
    }

private:
    std::ptrdiff_t length() const { return std::ssize(n_); }

    Text markOfNPrime() const
    {
        return sheet_.radix() == 10
                   ? phrase("N·N′ = %1 ends in 9", modulus_ * nPrime_)
                   : phrase("N·N′ = %1 is 1 short of a multiple of %2", modulus_ * nPrime_, sheet_.radix());
    }

    /// Returns the row of the new T.
    int clearDigit(Digits& t, int place, int row)
    {
        const Digit low = digitAt(t, place);
        const Digit q = sheet_.product(low, nPrime_) % sheet_.radix();
        const Digits multiple = sheet_.times(n_, q);
        t = sheet_.add(t, shifted(multiple, place));
        const Text choice = formula("q = %1 · %2 mod %3 = %4", low, nPrime_, sheet_.radix(), q);
        const Text product = formula("%1 · %2 = %3", q, modulus_, modulus_ * q);
        sheet_.addNumber(formula("+ %1 · N", q), multiple, false, place);
        sheet_.note(choice);
        const int sum = sheet_.addNumber(formula("T"), t, true);
        sheet_.writeDigit({sum, place}, digitAt(t, place));
        const Text reading =
            place == 0 ? phrase("T's lowest digit is %1. N′ = %2, since %3, so that adding it lowers a last "
                                "digit by 1.",
                                low, nPrime_, markOfNPrime())
                       : phrase("T's next digit is %1, and N′ is still %2.", low, nPrime_);
        const Text adding =
            low == 0     ? phrase("So %1: that digit is 0 already, and nothing is added.", choice)
            : place == 0 ? phrase("So %1: adding %2 makes that digit 0, and changes nothing modulo %3.",
                                  choice, product, modulus_)
                         : phrase("So %1: adding %2, moved left to that place, makes this digit 0 too.",
                                  choice, product);
        sheet_.endStep(cancelDigit, said::inTurn({reading, adding}), {{row, place}, {nPrimeRow_, 0}});
        return sum;
    }

    Sheet& sheet_;
    Integer modulus_;
    Digits n_;
    Integer r_;
    Digit nPrime_ = 0;
    int nPrimeRow_ = 0;
};

} // namespace

void walkRedc(Sheet& sheet, const Operands& operands)
{
    const Integer& n = operands[1];
    const Digits t = sheet.operand(operands[0]);
    Reducer reducer(sheet, n, 3);
    if (operands[0] >= n * reducer.r()) {
        throw InputError(
            phrase("T is too large for one final subtraction; choose it below N·R = %1.", n * reducer.r()));
    }
    sheet.list({&chooseR, &chooseNPrime, &eachLowDigit, &chooseMultiplier, &cancelDigit, &divideByR,
                &finalSubtraction});
    sheet.askFor(formula("%1 · %2^{-1} mod %3", operands[0], reducer.r(), n));
    const int row = sheet.addNumber(formula("T"), t, true);
    sheet.endGivens(reducer.introduction());
    sheet.setResult(sheet.valueOf(reducer.reduce(t, row, [&](const Integer& result) {
        return phrase("Check: %1 · %2 and %3 both leave %4 modulo %5.", result, reducer.r(), operands[0],
                      result * reducer.r() % n, n);
    })));
    sheet.walk.summary = phrase("That is T divided by R = %1, modulo N. It took %2.", reducer.r(),
                                said::products(sheet.products()));
}

void walkMontgomery(Sheet& sheet, const Operands& operands)
{
    const Integer& n = operands[2];
    Reducer reducer(sheet, n, 6);
    const std::array factors{sheet.operand(operands[0]), sheet.operand(operands[1])};
    sheet.requireRoomFor(static_cast<double>(std::max(factors[0].size(), factors[1].size())) * 100);
    sheet.list({&chooseR, &chooseNPrime, &convertIn, &multiplyResidues, &eachLowDigit, &chooseMultiplier,
                &cancelDigit, &divideByR, &finalSubtraction, &convertOut});
    sheet.askFor(formula("%1 · %2 mod %3", operands[0], operands[1], n));
    sheet.addNumber(formula("A"), factors[0], true);
    sheet.addNumber(formula("B"), factors[1]);
    sheet.endGivens(reducer.introduction());

    std::array<Digits, 2> forms;
    for (const int i : {0, 1}) {
        forms[i] = reducer.formOf(factors[i]);
        const Text conversion = formula("%1 · %2 mod %3", operands[i], reducer.r(), n);
        sheet.addNumber(formula(i == 0 ? "a" : "b"), forms[i], i == 0);
        sheet.note(conversion);
        sheet.endStep(convertIn,
                      i == 0
                          ? phrase("Dividing by R would spoil the product, so each factor is multiplied by "
                                   "R beforehand. That is its Montgomery form: a = %1 = %2.",
                                   conversion, sheet.valueOf(forms[i]))
                          : phrase("Likewise b = %1 = %2. Converting does take a division by N, but a "
                                   "whole exponentiation converts only once.",
                                   conversion, sheet.valueOf(forms[i])));
    }
    const Digits t = sheet.multiply(forms[0], forms[1]);
    const Text product = formula("%1 · %2", sheet.valueOf(forms[0]), sheet.valueOf(forms[1]));
    int row = sheet.addNumber(formula("T"), t, true);
    sheet.note(product);
    sheet.endStep(
        multiplyResidues,
        phrase("T = a · b = %1 = %2. Both a and b carry a factor R, so T carries two. The reduction "
               "that follows divides by R, and so takes one out.",
               product, sheet.valueOf(t)));
    const Digits form = reducer.reduce(t, row, [](const Integer&) { return Text(); });

    row = sheet.addNumber(formula("T"), form, true);
    sheet.note(phrase("A·B in Montgomery form"));
    sheet.endStep(convertOut, phrase("%1 is A·B·R mod N: the product, in Montgomery form. An exponentiation "
                                     "would go on multiplying with it. To convert it back, divide by R once "
                                     "more, in the same way.",
                                     sheet.valueOf(form)));
    sheet.setResult(sheet.valueOf(reducer.reduce(form, row, [&](const Integer& result) {
        return phrase("No factor R is left, so %1 · %2 mod %3 = %4.", operands[0], operands[1], n, result);
    })));
    sheet.walk.summary = phrase("Once A and B were converted, it took %1 and no division by N.",
                                said::products(sheet.products()));
}

} // namespace expound
