#include "engine/labs/rsa/key_table.h"

namespace expound {

std::vector<KeyNumber> numbersOf(const RsaKey& key)
{
    const bool isSquared = key.variant == Variant::MultiPower;
    std::vector<KeyNumber> numbers;
    std::vector<Text> factors;
    std::vector<Text> orders;
    for (std::size_t i = 0; i < key.primes.size(); ++i) {
        numbers.push_back({nameOfPrime(i), phrase("a prime"), key.primes[i]});
        factors.push_back(isSquared && i == 0 ? formula("p^{2}") : nameOfPrime(i));
        orders.push_back(isSquared && i == 0 ? formula("p(p−1)") : formula("(%1−1)", nameOfPrime(i)));
    }
    numbers.push_back({formula("n"), factors.empty() ? phrase("the modulus") : joined(factors, "·"), key.n});
    numbers.push_back(
        {formula("e"), key.variant == Variant::Batch ? phrase("then 5, 7 and 11") : phrase("public"), key.e});
    if (key.primes.empty()) {
        if (key.isPrivate()) {
            numbers.push_back({formula("d"), phrase("private"), key.d});
        }
        return numbers;
    }
    numbers.insert(numbers.end(), {{formula("φ"), joined(orders, ""), key.phi()},
                                   {formula("λ"), phrase("lcm of φ's factors"), key.lambda()},
                                   {formula("d"), formula("e^{-1} mod φ"), inverse(key.e, key.phi())},
                                   {formula("d"), formula("e^{-1} mod λ"), inverse(key.e, key.lambda())}});
    for (std::size_t i = 0; i < key.primes.size(); ++i) {
        numbers.push_back({formula("d%1", nameOfPrime(i)), formula("d mod (%1−1)", nameOfPrime(i)),
                           key.d % (key.primes[i] - 1)});
    }
    if (key.primes.size() > 1) {
        numbers.push_back({formula("qInv"), formula("q^{-1} mod %1", factors[0]),
                           inverse(key.primes[1], pow(key.primes[0], isSquared ? 2 : 1))});
    }
    return numbers;
}

Table keyTable(const RsaKey& key, int room)
{
    std::vector<Row> rows;
    for (const KeyNumber& number : numbersOf(key)) {
        rows.push_back({number.name, number.formula, bitLength(number.value), elided(number.value, room)});
    }
    return tableOf(
        {{phrase("Name")}, {phrase("Formula")}, {phrase("Bits"), Alignment::Right}, {phrase("Value")}}, rows);
}

} // namespace expound
