#include "engine/teaching/lesson/private_keys.h"

#include "engine/power/core/number_parser.h"

namespace expound {

namespace {

/// A short expression such as 2^255 − 21 is no secret, however large.
bool isLong(const std::string& typed)
{
    constexpr std::ptrdiff_t mostHarmlessDigits = 16;
    return std::ranges::count_if(typed, [](unsigned char c) { return std::isxdigit(c) != 0; }) >
           mostHarmlessDigits;
}

bool mayHold(const ExploreView& view)
{
    const Example& example = view.example;
    return isLong(example.exponent) || isLong(example.modulus) ||
           std::ranges::any_of(example.times, [](const auto& power) { return isLong(power[1]); });
}

bool mayHold(const CompareView& view)
{
    return isLong(view.exponent);
}

bool mayHold(const ChainsView& view)
{
    return isLong(view.exponent);
}

bool mayHold(const BenchmarkView& view)
{
    return view.settings.exponent && isLong(view.settings.exponent->str());
}

bool mayHold(const RsaView& view)
{
    if (const auto* typed = std::get_if<TypedKey>(&view.key)) {
        return std::minmax(typed->p, typed->q) != std::minmax(TypedKey().p, TypedKey().q);
    }
    const auto& key = std::get<RsaKey>(view.key);
    return key.isPrivate() || !key.primes.empty();
}

bool mayHold(const ArithmeticView& view)
{
    return std::ranges::any_of(view.operands, isLong);
}

/// The simulated device's key comes from a seed, and guards nothing.
bool mayHold(const LeakageView&)
{
    return false;
}

bool mayHold(const WordsView&)
{
    return false;
}

RsaKey publicHalfOf(const RsaKey& key)
{
    return {.n = key.n, .e = key.e};
}

RsaKey publicHalfOf(const TypedKey& key)
{
    const Integer p = parseNumber(key.p);
    return {.n = (key.variant == Variant::MultiPower ? p * p : p) * parseNumber(key.q),
            .e = parseNumber(key.e)};
}

} // namespace

bool mayHoldPrivateKey(const View& view)
{
    return std::visit([](const auto& inputs) { return mayHold(inputs); }, view);
}

RsaKey publicKeyOf(const RsaView& view)
{
    return std::visit([](const auto& key) { return publicHalfOf(key); }, view.key);
}

std::optional<View> withPublicKeyOnly(const View& view)
{
    if (!std::holds_alternative<RsaView>(view)) {
        return {};
    }
    RsaView open = std::get<RsaView>(view);
    open.key = publicKeyOf(open);
    open.task = Task::Encrypt;
    open.usesWrongKey = false;
    return open;
}

} // namespace expound
