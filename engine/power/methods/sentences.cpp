#include "engine/power/methods/sentences.h"

namespace expound {
namespace {

Text squaringOfOne()
{
    return phrase("C is still 1, so this squaring changes nothing, but it is counted.");
}

Text inBothBases(const Integer& number)
{
    return formula("%1 = %2_{2}", number, binaryDigits(number));
}

} // namespace

Text workedOut(const Text& clause, const Occasion& now)
{
    if (bitLength(now.made) > mostBitsSpeltOut) {
        return formula("%1.", clause);
    }
    if (now.operation.action == Action::Square) {
        return formula("%1: 2 · %2 = %3.", clause, now.left, now.made);
    }
    return formula(now.right < 0 ? "%1: %2 − %3 = %4." : "%1: %2 + %3 = %4.", clause, signedNumber(now.left),
                   abs(now.right), signedNumber(now.made));
}

Text workedOutInBits(const Text& clause, const Occasion& now)
{
    constexpr int mostBitsShown = 12;
    return bitLength(now.made) > mostBitsShown
               ? workedOut(clause, now)
               : phrase("%1: %2 becomes %3.", clause, inBothBases(now.left), inBothBases(now.made));
}

Text effectOfSquaring(const Occasion& now)
{
    return now.left == 0 ? squaringOfOne() : workedOut(phrase("Squaring C doubles its exponent"), now);
}

Text effectOfSquaringInBits(const Occasion& now)
{
    return now.left == 0
               ? squaringOfOne()
               : workedOutInBits(phrase("Squaring C doubles its exponent, which appends a 0 in binary"), now);
}

Text startOfC(const Text& reason)
{
    return joined({phrase("C holds the result so far."), reason, copyingIsFree()}, " ");
}

Text copyingIsFree()
{
    return phrase("Copying costs nothing.");
}

Text tableComesFirst()
{
    return phrase("First comes the table T, whose entry T[v] is g^{v}.");
}

Text signedNumber(const Integer& number)
{
    return number < 0 ? formula("−%1", abs(number)) : Text(number);
}

} // namespace expound
