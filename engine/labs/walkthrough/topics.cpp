#include "engine/labs/walkthrough/topics.h"

#include "engine/labs/walkthrough/algorithms.h"
#include "engine/power/core/named.h"
#include "engine/power/core/number_parser.h"

namespace expound {

Walkthrough Topic::run(const Operands& numbers, Digit radix, Seed seed, const Progress& progress) const
{
    if (numbers.size() < operands.size() ||
        (numbers.size() > operands.size() && kind != Kind::PrimalityTest)) {
        std::vector<Text> names;
        std::ranges::transform(operands, std::back_inserter(names), &Operand::name);
        throw InputError(phrase("%1 takes %2, but got %3 numbers.", id, joined(names, " "), numbers.size()));
    }
    Sheet sheet(radix, seed, progress);
    walk(sheet, numbers);
    return std::move(sheet.walk);
}

const std::vector<Topic>& topics()
{
    using enum Topic::Kind;
    static const std::vector<Topic> all{
        {"add", phrase("Add"), OnDigits, {{"A", "9492291"}, {"B", "8305455"}}, walkAddition},
        {"subtract", phrase("Subtract"), OnDigits, {{"A", "9492291"}, {"B", "8305455"}}, walkSubtraction},
        {"multiply", phrase("Multiply"), OnDigits, {{"A", "9274"}, {"B", "847"}}, walkMultiplication},
        {"karatsuba", phrase("Karatsuba"), OnDigits, {{"A", "1234"}, {"B", "5678"}}, walkKaratsuba},
        {"divide", phrase("Long division"), OnDigits, {{"A", "721948327"}, {"B", "84461"}}, walkLongDivision},
        {"divide-doubling",
         phrase("Division by doubling"),
         OnDigits,
         {{"A", "3561"}, {"B", "47"}},
         walkDivisionByDoubling},
        {"barrett", phrase("Barrett reduction"), OnDigits, {{"X", "3561"}, {"N", "47"}}, walkBarrett},
        {"redc", phrase("Montgomery reduction"), OnDigits, {{"T", "7118368"}, {"N", "72639"}}, walkRedc},
        {"montgomery",
         phrase("Montgomery product"),
         OnDigits,
         {{"A", "68"}, {"B", "57"}, {"N", "109"}},
         walkMontgomery},
        {"gcd", phrase("Greatest common divisor"), OnNumbers, {{"A", "20718393"}, {"N", "1998327"}}, walkGcd},
        {"inverse", phrase("Inverse"), OnNumbers, {{"A", "17"}, {"N", "3120"}}, walkInverse},
        {"jacobi", phrase("Jacobi symbol"), OnNumbers, {{"A", "1001"}, {"N", "9907"}}, walkJacobi},
        {"crt",
         phrase("Chinese remainders"),
         OnNumbers,
         {{"C", "2790"}, {"P", "61"}, {"Q", "53"}, {"D", "2753"}},
         walkCrt},
        {"fermat", phrase("Fermat test"), PrimalityTest, {{"N", "561"}}, walkFermat},
        {"solovay-strassen",
         phrase("Solovay–Strassen test"),
         PrimalityTest,
         {{"N", "561"}},
         walkSolovayStrassen},
        {"miller-rabin", phrase("Miller–Rabin test"), PrimalityTest, {{"N", "561"}}, walkMillerRabin},
        {"prime", phrase("Find a prime"), RandomSearch, {{"BITS", "48"}}, walkPrimeSearch},
    };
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
