#include "engine/teaching/pages/given_key_json.h"

#include "engine/teaching/view/codecs.h"
#include "engine/teaching/view/view_json.h"

#include <algorithm>
#include <iterator>

namespace expound {

namespace {

/// n with e, and perhaps d and the primes, is a whole key that is taken as it stands, unless it says
/// "derive".
bool holdsWholeKey(const JsonPlace& place)
{
    return place.has("n") && place.has("e") && !place.has("p") && !place.has("q") && !place.has("phi") &&
           !place.flagOr("derive", false);
}

TypedKey typedKeyAt(const JsonPlace& place, Variant variant)
{
    place.allowOnly({"variant", "p", "q", "n", "e", "d", "phi", "derive"});
    if (!canBeMadeFromTwoPrimes(variant)) {
        place["variant"].refuse(phrase("This variant needs a whole key, with n, e, d and primes."));
    }
    TypedKey key{.variant = variant};
    for (const KeyEntry& entry : keyEntries) {
        key.*entry.typed = place.has(entry.id) ? typedNumberAt(place[entry.id]) : "";
    }
    return key;
}

RsaKey wholeKeyAt(const JsonPlace& place, Variant variant)
{
    place.allowOnly({"variant", "n", "e", "d", "primes", "pss", "derive"});
    RsaKey key{.n = place["n"].number(),
               .e = place["e"].number(),
               .d = place.has("d") ? place["d"].number() : 0,
               .variant = variant};
    std::ranges::transform(place.itemsOr("primes", 16), std::back_inserter(key.primes), &JsonPlace::number);
    if (place.has("pss")) {
        const JsonPlace pss = place["pss"];
        pss.allowOnly({"hash", "mask_hash", "salt_bytes"});
        key.pss = {pss["hash"].text(), pss["mask_hash"].text(), pss["salt_bytes"].whole(0, mostKeyBits)};
    }
    place.checked([&key] { requireConsistent(key); });
    return key;
}

} // namespace

OrderedJson givenKeyJson(const GivenKey& given)
{
    OrderedJson json{{"variant", infoOf(variantOf(given)).id}};
    if (const auto* typed = std::get_if<TypedKey>(&given)) {
        for (const KeyEntry& entry : keyEntries) {
            if (!isBlank(typed->*entry.typed)) {
                json[entry.id] = typed->*entry.typed;
            }
        }
        json["derive"] = json.contains("n");
        return withoutEmptyFields(json);
    }
    const auto& key = std::get<RsaKey>(given);
    json["n"] = key.n.str();
    json["e"] = key.e.str();
    json["d"] = key.isPrivate() ? key.d.str() : "";
    for (const Integer& p : key.primes) {
        json["primes"].push_back(p.str());
    }
    if (key.pss) {
        json["pss"] = {
            {"hash", key.pss->hash}, {"mask_hash", key.pss->maskHash}, {"salt_bytes", key.pss->saltBytes}};
    }
    return withoutEmptyFields(json);
}

GivenKey givenKeyAt(const JsonPlace& place)
{
    const Variant variant =
        place.has("variant") ? place["variant"].among(variants(), &VariantInfo::id).variant : Variant::Crt;
    if (holdsWholeKey(place)) {
        return wholeKeyAt(place, variant);
    }
    return typedKeyAt(place, variant);
}

} // namespace expound
