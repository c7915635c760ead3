#include "engine/labs/rsa/json_key.h"

#include "engine/labs/rsa/key_text.h"
#include "engine/power/core/named.h"
#include "engine/power/core/number_parser.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace expound {

namespace {

// ordered_json cannot read strange files: it copies nested values recursively, and finds names one by one.
using KeyJson = nlohmann::json;
constexpr int keyJsonVersion = 1;
constexpr std::size_t mostPrimesInJson = 16;

/// `at` is where the parser stopped, which is past the end if that came too soon.
Text faultInKeyJson(std::string_view text, std::size_t at)
{
    if (text.find_first_not_of(asciiBlanks, at) == std::string_view::npos) {
        return phrase(
            "The key's JSON ends before its last bracket is closed, so it is cut short; copy it again.");
    }
    const auto lineOf = [text](std::size_t place) {
        return std::ranges::count(text.substr(0, place), '\n') + 1;
    };
    const std::size_t before = text.substr(0, at).find_last_not_of(asciiBlanks);
    const bool closesAfterComma =
        (text[at] == '}' || text[at] == ']') && before != std::string_view::npos && text[before] == ',';
    if (closesAfterComma || (text[at] == ',' && withoutLeadingBlank(text.substr(at + 1)).empty())) {
        return phrase("Line %1 of the key's JSON has a comma after the last item; remove that comma.",
                      lineOf(closesAfterComma ? before : at));
    }
    if (text[at] == '\n' || text[at] == '\r') {
        return phrase("Line %1 of the key's JSON ends inside quotation marks; close them, or join the lines.",
                      lineOf(at));
    }
    if (text[at] == '\'' || text.substr(at).starts_with("“") || text.substr(at).starts_with("”")) {
        return phrase(
            "Line %1 of the key's JSON has single or curly quotation marks; use straight double ones.",
            lineOf(at));
    }
    constexpr std::size_t shown = 10;
    return phrase(
        "Line %1 of the key is not valid JSON near %2; look there for a stray character, or a missing "
        "comma or quotation mark.",
        lineOf(at), inQuotes(text.substr(at - std::min(at, shown), 2 * shown)));
}

/// Without Markdown's code fence, and with its lines counted as before.
std::string_view withoutCodeFence(std::string_view text)
{
    if (!withoutLeadingBlank(text).starts_with("```")) {
        return text;
    }
    text.remove_prefix(std::min(text.size(), text.find('\n', text.find('`'))));
    return text.substr(0, text.rfind("```"));
}

KeyJson parsedKeyJson(std::string_view text)
{
    try {
        constexpr bool throws = true;
        constexpr bool skipsComments = true;
        return KeyJson::parse(text, nullptr, throws, skipsComments);
    } catch (const KeyJson::parse_error& error) {
        throw InputError(faultInKeyJson(text, std::max<std::size_t>(error.byte, 1) - 1));
    } catch (const KeyJson::out_of_range&) {
        throw InputError(
            phrase("The key has a number that is too long for JSON; put it in quotation marks."));
    }
}

const KeyJson& neededKeyField(const KeyJson& object, const char* name)
{
    if (!object.contains(name)) {
        refuseMissingField(name);
    }
    return object[name];
}

std::string textInKeyField(const KeyJson& value, const char* name)
{
    if (!value.is_string()) {
        throw InputError(
            phrase("The key's field %1 must hold text; put its value in quotation marks.", inQuotes(name)));
    }
    return value.get<std::string>();
}

int countInKeyField(const KeyJson& object, const char* name)
{
    const KeyJson& value = neededKeyField(object, name);
    if (!value.is_number()) {
        throw InputError(
            phrase("The key's field %1 must hold a number, without quotation marks.", inQuotes(name)));
    }
    return static_cast<int>(std::clamp<double>(value.get<double>(), -1, limits::numberBits));
}

void requireFewPrimes(const KeyJson& primes)
{
    if (primes.size() > mostPrimesInJson) {
        throw InputError(
            phrase("The key is damaged, or has more primes than the limit of %1.", mostPrimesInJson));
    }
}

RsaKey keyOfOwnJson(const KeyJson& json)
{
    if (countInKeyField(json, "expound_key") > keyJsonVersion) {
        throw InputError(phrase("The key is in a newer format; open it with a newer Expound."));
    }
    const KeyJson& primes = neededKeyField(json, "primes");
    requireFewPrimes(primes);
    const auto text = [](const KeyJson& object, const char* name) {
        return textInKeyField(neededKeyField(object, name), name);
    };
    const auto number = [](const std::string& typed, const char* name) {
        try {
            return parseNumber(typed);
        } catch (const InputError& error) {
            throw InputError(formula("%1: %2", formula(name), error.message()));
        }
    };
    RsaKey key{number(text(json, "n"), "n"), number(text(json, "e"), "e"), number(text(json, "d"), "d")};
    for (const KeyJson& prime : primes) {
        key.primes.push_back(number(textInKeyField(prime, "primes"), "primes"));
    }
    key.variant = findNamed(variants(), &VariantInfo::id, text(json, "variant"), phrase("variant")).variant;
    if (json.contains("pss")) {
        const KeyJson& pss = json["pss"];
        const std::string hash = text(pss, "hash");
        const std::string maskHash = text(pss, "mask_hash");
        const int saltBytes = countInKeyField(pss, "salt_bytes");
        key.pss = PssParameters{hash, maskHash, saltBytes};
    }
    return key;
}

KeyFields fieldsOfWebKey(const KeyJson& object)
{
    return [&object](const char* name) {
        return object.contains(name) && !object[name].is_null() ? textInKeyField(object[name], name) : "";
    };
}

RsaKey keyOfWebKey(const KeyJson& json)
{
    RsaKey key = keyOfFields({"n", "e", "d", "p", "q"}, fieldsOfWebKey(json));
    if (json.contains("oth")) {
        requireFewPrimes(json["oth"]);
        for (const KeyJson& other : json["oth"]) {
            key.primes.push_back(numberInField("r", fieldsOfWebKey(other)));
        }
    }
    key.variant = variantByShape(key);
    return key;
}

/// The key itself, or those in a set, a list, or a pair such as {"privateKey": …, "publicKey": …}.
std::vector<const KeyJson*> webKeysIn(const KeyJson& json)
{
    if (json.contains("kty")) {
        return {&json};
    }
    std::vector<const KeyJson*> keys;
    for (const KeyJson& item : json.contains("keys") ? json["keys"] : json) {
        if (item.contains("kty") || (json.contains("keys") && item.contains("n"))) {
            keys.push_back(&item);
        }
    }
    return keys;
}

} // namespace

bool looksLikeJsonKey(std::string_view text)
{
    return text.starts_with('{') ||
           (text.starts_with('[') && withoutLeadingBlank(text.substr(1)).starts_with('{')) ||
           text.find("\"kty\"") != std::string_view::npos ||
           text.find("\"expound_key\"") != std::string_view::npos;
}

OpenedKey keyOfJson(std::string_view text)
{
    const KeyJson json = parsedKeyJson(withoutCodeFence(text));
    if (json.contains("expound_key")) {
        return {keyOfOwnJson(json)};
    }
    std::vector<const KeyJson*> keys = webKeysIn(json);
    if (keys.empty()) {
        throw InputError(
            phrase("The JSON holds no key: a JSON Web Key has the field “kty”, and Expound's own has "
                   "“expound_key”. If it lists the key's numbers, type those in its place."));
    }
    const auto typeOf = [](const KeyJson* key) { return fieldsOfWebKey(*key)("kty"); };
    const KeyJson* first = keys.front();
    // Only RSA has an n, so a slip in a key's type does not hand its place to the next key.
    std::erase_if(keys, [&typeOf](const KeyJson* key) {
        return !key->contains("n") && !boost::istarts_with(typeOf(key), "RSA");
    });
    if (keys.empty()) {
        refuseAsNotRsa(typeOf(first));
    }
    return {keyOfWebKey(*keys.front()), noteOnFirstKey(keys.size())};
}

Bytes encodeJson(const RsaKey& key)
{
    nlohmann::ordered_json json{{"expound_key", keyJsonVersion},
                                {"variant", infoOf(key.variant).id},
                                {"n", key.n.str()},
                                {"e", key.e.str()},
                                {"d", key.d.str()},
                                {"primes", nlohmann::ordered_json::array()}};
    for (const Integer& p : key.primes) {
        json["primes"].push_back(p.str());
    }
    if (key.pss) {
        json["pss"] = {
            {"hash", key.pss->hash}, {"mask_hash", key.pss->maskHash}, {"salt_bytes", key.pss->saltBytes}};
    }
    return json.dump(2) + '\n';
}

} // namespace expound
