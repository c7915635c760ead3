#include "engine/labs/walkthrough/topics.h"

#include "engine/labs/walkthrough/algorithms.h"
#include "engine/labs/walkthrough/said.h"
#include "engine/power/core/named.h"
#include "engine/power/core/number_parser.h"

namespace expound {

Text Topic::labelOfOperand(std::size_t index) const
{
    return kind == Kind::OnPairs ? formula("%1_{%2}", operands[index % 2].label, index / 2 + 1)
                                 : operands[index].label;
}

std::string Topic::synopsis() const
{
    std::string names;
    for (const Operand& operand : operands) {
        names.append(names.empty() ? "" : " ").append(operand.name);
    }
    return kind == Kind::OnPairs ? names + " [" + names + "…]" : names;
}

void Topic::requireOperandCount(std::size_t count) const
{
    const Text got = plural(static_cast<long long>(count), "%1 number", "%1 numbers");
    if (kind != Kind::OnPairs && count != operands.size()) {
        throw InputError(phrase("%1 takes %2, but got %3.", id, synopsis(), got));
    }
    if (kind == Kind::OnPairs && (count == 0 || count % 2 != 0 || count / 2 > mostPairs)) {
        throw InputError(phrase("%1 takes a remainder and a modulus for each congruence, up to the limit of "
                                "%2, but got %3.",
                                id, plural(mostPairs, "%1 pair", "%1 pairs"), got));
    }
}

Walkthrough Topic::run(const Operands& numbers, Digit radix, Seed seed, const Progress& progress) const
{
    requireOperandCount(kind == Kind::PrimalityTest ? std::min(numbers.size(), operands.size())
                                                    : numbers.size());
    Sheet sheet(radix, seed, progress);
    walk(sheet, numbers);
    if (kind == Kind::OnDigits && radix != 10) {
        sheet.walk.introduction = said::inTurn(
            {sheet.walk.introduction,
             phrase("The digits are those of radix %1, but the sentences are in decimal.", radix)});
    }
    return std::move(sheet.walk);
}

const std::vector<Topic>& topics()
{
    using enum Topic::Kind;
    static const Topic::Operand a{"A", phrase("Number A")};
    static const Topic::Operand b{"B", phrase("Number B")};
    static const Topic::Operand n{"N", phrase("Modulus N")};
    static const Topic::Operand dividend{"A", phrase("Dividend A")};
    static const Topic::Operand divisor{"B", phrase("Divisor B")};
    static const Topic::Operand candidate{"N", phrase("Number to test, N")};
    // clang-format off
    static const std::vector<Topic> all{
        {"add", phrase("Add"), OnDigits, {a, b}, walkAddition, {"9492291", "8305455"}, {"4738", "857"}},
        {"subtract", phrase("Subtract"), OnDigits, {a, b}, walkSubtraction,
         {"9492291", "8305455"}, {"5273", "846"}},
        {"multiply", phrase("Multiply"), OnDigits, {a, b}, walkMultiplication, {"9274", "847"}},
        {"karatsuba", phrase("Karatsuba"), OnDigits, {a, b}, walkKaratsuba,
         {"1234", "5678"}, {"7241", "3895"}},
        {"divide", phrase("Long division"), OnDigits, {dividend, divisor}, walkLongDivision,
         {"721948327", "84461"}, {"12878", "391"}},
        {"divide-doubling", phrase("Division by doubling"), OnDigits, {dividend, divisor},
         walkDivisionByDoubling, {"3561", "47"}},
        {"barrett", phrase("Barrett reduction"), OnDigits, {{"X", phrase("Number X")}, n}, walkBarrett,
         {"3561", "47"}, {"3627", "47"}},
        {"redc", phrase("Montgomery reduction (REDC)"), OnDigits, {{"T", phrase("Number T")}, n}, walkRedc,
         {"7118368", "72639"}, {"8784", "97"}},
        {"montgomery", phrase("Montgomery product"), OnDigits, {a, b, n}, walkMontgomery,
         {"68", "57", "109"}, {"43", "56", "97"}},
        {"gcd", phrase("Greatest common divisor"), OnNumbers, {a, {"N", phrase("Number N")}}, walkGcd,
         {"20718393", "1998327"}, {"252", "198"}},
        {"bezout", phrase("Extended Euclid"), OnNumbers, {a, b}, walkBezout, {"240", "46"}},
        {"inverse", phrase("Inverse modulo N"), OnNumbers, {a, n}, walkInverse, {"17", "3120"}},
        {"congruences", phrase("Chinese remainder theorem"), OnPairs,
         {{"A", phrase("Remainder a")}, {"N", phrase("Modulus n")}}, walkCongruences,
         {"3", "5", "2", "7", "4", "9"}},
        {"crt", phrase("RSA decryption by CRT"), OnNumbers,
         {{"C", phrase("Ciphertext C")}, {"P", phrase("Prime P")}, {"Q", phrase("Prime Q")},
          {"D", phrase("Private exponent D")}},
         walkCrt, {"2790", "61", "53", "2753"}},
        {"jacobi", phrase("Jacobi symbol"), OnNumbers, {a, n}, walkJacobi, {"1001", "9907"}, {"74", "163"}},
        {"fermat", phrase("Fermat test"), PrimalityTest, {candidate}, walkFermat, {"561"}, {"221"}},
        {"solovay-strassen", phrase("Solovay–Strassen test"), PrimalityTest, {candidate},
         walkSolovayStrassen, {"561"}, {"221"}},
        {"miller-rabin", phrase("Miller–Rabin test"), PrimalityTest, {candidate}, walkMillerRabin, {"561"}},
        {"prime", phrase("Find a prime"), RandomSearch, {{"BITS", phrase("Length in bits")}},
         walkPrimeSearch, {"48"}},
    };
    // clang-format on
    return all;
}

const Topic& findTopic(std::string_view id)
{
    return findNamed(topics(), &Topic::id, id, phrase("topic"));
}

Digit parseRadix(std::string_view typed)
{
    const Integer radix = parseNumber(typed);
    if (radix < 2 || radix > mostRadix) {
        throw InputError(phrase("The radix cannot be %1; choose from 2 to the limit, 2^32.", radix));
    }
    return radix.convert_to<Digit>();
}

} // namespace expound
