#include "engine/teaching/pages/given_key.h"

#include "engine/power/core/number_parser.h"

namespace expound {

namespace {

Integer numberCalled(const char* name, const std::string& typed)
{
    try {
        return parseNumber(typed);
    } catch (const InputError& error) {
        throw InputError(formula("%1: %2", formula(name), error.message()));
    }
}

RsaKey keyOfTypedPrimes(const TypedKey& key, const Progress& progress)
{
    const std::array numbers{numberCalled("p", key.p), numberCalled("q", key.q), numberCalled("e", key.e)};
    return keyFromPrimes(numbers[0], numbers[1], numbers[2], key.variant, progress);
}

} // namespace

Variant variantOf(const GivenKey& key)
{
    return std::visit([](const auto& given) { return given.variant; }, key);
}

RsaKey wholeKeyOf(const GivenKey& key, Totient totient, const Progress& progress)
{
    const auto* typed = std::get_if<TypedKey>(&key);
    RsaKey whole = typed != nullptr ? keyOfTypedPrimes(*typed, progress) : std::get<RsaKey>(key);
    if (!whole.primes.empty()) {
        whole.d = inverse(whole.e, totient == Totient::Phi ? whole.phi() : whole.lambda());
    }
    return whole;
}

RsaKey publicHalfOf(const GivenKey& key)
{
    if (const auto* typed = std::get_if<TypedKey>(&key)) {
        const Integer p = parseNumber(typed->p);
        return {.n = (typed->variant == Variant::MultiPower ? p * p : p) * parseNumber(typed->q),
                .e = parseNumber(typed->e)};
    }
    return {.n = std::get<RsaKey>(key).n, .e = std::get<RsaKey>(key).e};
}

bool isSecret(const GivenKey& key)
{
    if (const auto* typed = std::get_if<TypedKey>(&key)) {
        const TypedKey textbook;
        return std::minmax(typed->p, typed->q) != std::minmax(textbook.p, textbook.q);
    }
    return std::get<RsaKey>(key).isPrivate() || !std::get<RsaKey>(key).primes.empty();
}

} // namespace expound
