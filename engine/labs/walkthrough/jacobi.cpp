#include "engine/labs/walkthrough/algorithms.h"
#include "engine/labs/walkthrough/said.h"
#include "engine/power/core/input_error.h"

namespace expound {

namespace {

const Line jacobiLoop{0, phrase("start with the sign +; until a is 0:")};
const Line jacobiReduce{1, phrase("if a < 0 or a ≥ n: a ← a mod n")};
const Line jacobiTwo{1, phrase("else if a is even: take out its 2s")};
const Line jacobiTwoSign{2, phrase("each flips the sign if n mod 8 is 3 or 5")};
const Line jacobiFlip{1, phrase("else swap a and n")};
const Line jacobiFlipSign{2, phrase("flip the sign if both are 3 modulo 4")};
const Line jacobiEnd{0, phrase("if n = 1 the sign is the answer, else 0")};

/// sign · (a/n), which every rule keeps equal to the symbol that was asked for.
struct SignedSymbol {
    int sign;
    Integer a;
    Integer n;

    Text reduce()
    {
        const Integer before = std::exchange(a, reduced(a, n));
        return phrase("The symbol depends only on a modulo n, so replace a by %1 mod %2 = %3.",
                      said::number(before), n, a);
    }

    Text takeOutTwos()
    {
        const auto twos = static_cast<int>(lsb(a));
        const Text taken =
            phrase("Take the factors 2 out of a: %1 = %2 · %3.", a, said::power(2, twos), a >> twos);
        a >>= twos;
        if (n % 8 != 3 && n % 8 != 5) {
            return said::inTurn(
                {taken, phrase("A 2 flips the sign only if n mod 8 is 3 or 5. Here %1 mod 8 = "
                               "%2, so the sign stays.",
                               n, n % 8)});
        }
        sign *= twos % 2 == 1 ? -1 : 1;
        return said::inTurn(
            {taken, phrase("Each 2 flips the sign if n mod 8 is 3 or 5, and %1 mod 8 = %2.", n, n % 8),
             twos % 2 == 1 ? phrase("Their number is odd, so the sign changes.")
                           : phrase("Their number is even, so the sign ends as it was.")});
    }

    Text turnOver()
    {
        const bool flips = a % 4 == 3 && n % 4 == 3;
        const Text law = phrase("%1 and %2 are both odd, so by the law of quadratic reciprocity they may "
                                "change places. That flips the sign only if both are 3 modulo 4.",
                                a, n);
        const Text outcome = flips ? phrase("They are, so the sign changes.")
                                   : phrase("They leave %1 and %2, so the sign stays.", a % 4, n % 4);
        sign *= flips ? -1 : 1;
        std::swap(a, n);
        return said::inTurn({law, outcome});
    }
};

} // namespace

void walkJacobi(Sheet& sheet, const Operands& operands)
{
    SignedSymbol symbol{1, operands[0], operands[1]};
    if (symbol.n < 1 || symbol.n % 2 == 0) {
        throw InputError(phrase("The Jacobi symbol needs an odd, positive N, and %1 is not; try %2.",
                                symbol.n, abs(symbol.n) | 1));
    }
    sheet.list(
        {&jacobiLoop, &jacobiReduce, &jacobiTwo, &jacobiTwoSign, &jacobiFlip, &jacobiFlipSign, &jacobiEnd});
    sheet.askFor(formula("(%1/%2)", said::number(symbol.a), symbol.n));
    sheet.walk.headings = {phrase("sign"), formula("a"), formula("n")};
    const auto record = [&] {
        sheet.addEntries({}, {formula(symbol.sign > 0 ? "+" : "−"), symbol.a, symbol.n});
    };
    const auto apply = [&](const Line& rule, const Text& why) {
        record();
        sheet.endStep(rule, why);
    };
    record();
    sheet.endGivens(
        phrase("The Jacobi symbol (a/n) is no fraction. For a prime n it is 0 if n divides a, else "
               "1 if a is a square modulo n, and else −1. For another odd n, multiply the symbols "
               "of its prime factors. Three rules find it without factoring."));
    while (symbol.a != 0) {
        if (symbol.a < 0 || symbol.a >= symbol.n) {
            apply(jacobiReduce, symbol.reduce());
        } else if (symbol.a % 2 == 0) {
            apply(jacobiTwo, symbol.takeOutTwos());
        } else {
            apply(jacobiFlip, symbol.turnOver());
        }
    }
    sheet.endStep(jacobiEnd,
                  symbol.n == 1
                      ? phrase("n is down to 1, and (0/1) is 1. So the sign decides: the symbol is %1.",
                               said::number(symbol.sign))
                      : phrase("a is 0 while n is still %1. So the two numbers share that factor, and "
                               "the symbol is 0.",
                               symbol.n));
    sheet.setResult(symbol.n == 1 ? symbol.sign : 0);
    sheet.walk.summary = phrase("No factoring was needed.");
}

} // namespace expound
