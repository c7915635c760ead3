#include "engine/teaching/pages/rsa_view.h"

#include "engine/power/core/limits.h"
#include "engine/teaching/view/codecs.h"
#include "engine/teaching/view/page_info.h"
#include "engine/teaching/view/view_json.h"

#include <boost/algorithm/hex.hpp>

namespace expound {

namespace {

OrderedJson givenKeyJson(const GivenKey& given)
{
    const std::string_view variant = infoOf(variantOf(given)).id;
    if (const auto* typed = std::get_if<TypedKey>(&given)) {
        return {{"variant", variant}, {"p", typed->p}, {"q", typed->q}, {"e", typed->e}};
    }
    const auto& key = std::get<RsaKey>(given);
    std::vector<std::string> primes;
    std::ranges::transform(key.primes, std::back_inserter(primes), [](const Integer& p) { return p.str(); });
    return withoutEmptyFields({{"variant", variant},
                               {"n", key.n.str()},
                               {"e", key.e.str()},
                               {"d", key.isPrivate() ? key.d.str() : ""},
                               {"primes", primes}});
}

GivenKey givenKeyAt(const JsonPlace& place)
{
    const Variant variant =
        place.has("variant") ? place["variant"].among(variants(), &VariantInfo::id).variant : Variant::Crt;
    if (!place.has("n")) {
        place.allowOnly({"variant", "p", "q", "e"});
        if (!canBeMadeFromTwoPrimes(variant)) {
            place["variant"].refuse(phrase("This variant needs a whole key, with n, e, d and primes."));
        }
        return TypedKey{typedNumberAt(place["p"]), typedNumberAt(place["q"]), typedNumberAt(place["e"]),
                        variant};
    }
    place.allowOnly({"variant", "n", "e", "d", "primes"});
    RsaKey key{.n = place["n"].number(),
               .e = place["e"].number(),
               .d = place.has("d") ? place["d"].number() : 0,
               .variant = variant};
    std::ranges::transform(place.itemsOr("primes", 16), std::back_inserter(key.primes), &JsonPlace::number);
    place.checked([&key] { requireConsistent(key); });
    return key;
}

Bytes bytesOfHex(const std::string& digits)
{
    if (digits.size() / 2 > limits::lessonMessageBytes) {
        throw InputError(
            phrase("A lesson holds a message of up to %1 KiB.", limits::lessonMessageBytes >> 10));
    }
    try {
        return boost::algorithm::unhex(digits);
    } catch (const boost::algorithm::hex_decode_error&) {
        throw InputError(phrase("Two hexadecimal digits for each byte are expected here."));
    }
}

/// A file's bytes are written in hexadecimal.
Codec messageOfAnyKind()
{
    return codecOf(
        Member(&RsaView::message),
        [](const View& view) {
            const auto& rsa = view.as<RsaView>();
            return rsa.messageKind == MessageKind::File ? boost::algorithm::hex_lower(rsa.message)
                                                        : rsa.message;
        },
        [](const JsonPlace& place, View& view) {
            auto& rsa = view.as<RsaView>();
            rsa.message = rsa.messageKind == MessageKind::File ? place.parsed(bytesOfHex) : place.text();
        });
}

Codec paddings()
{
    std::vector<Option<Padding>> options;
    for (const std::string_view name : paddingNames) {
        options.push_back({static_cast<Padding>(options.size()), name, name});
    }
    return oneOf(Member(&RsaView::scheme, &PaddingScheme::padding), options);
}

Codec hashes()
{
    std::vector<Option<std::string_view>> options;
    for (const std::string_view name : hashNames) {
        options.push_back({name, name, name});
    }
    return oneOf(Member(&RsaView::scheme, &PaddingScheme::hash), options);
}

std::vector<Input> rsaInputs()
{
    using V = RsaView;
    return {
        {.key = "key",
         .label = phrase("Key"),
         .codec = codecOf(Member(&V::key), givenKeyJson, givenKeyAt, Codec::Shape::Record),
         .isNeeded = true},
        {.key = "d_modulo",
         .label = phrase("d modulo"),
         .codec = oneOf(Member(&V::totient),
                        {{Totient::Phi, "phi", formula("φ")}, {Totient::Lambda, "lambda", formula("λ")}})},
        {.key = "task",
         .label = phrase("Task"),
         .codec = oneOf(Member(&V::task),
                        {{Task::Encrypt, "encrypt", phrase("Encrypt, decrypt")},
                         {Task::Sign, "sign", phrase("Sign, verify")},
                         {Task::SignThenEncrypt, "sign-then-encrypt", phrase("Sign, then encrypt")},
                         {Task::Decrypt, "decrypt", phrase("Decrypt")}})},
        {.key = "given_as",
         .label = phrase("Given as"),
         .codec = oneOf(Member(&V::messageKind), {{MessageKind::Number, "number", phrase("Number")},
                                                  {MessageKind::Text, "text", phrase("Text")},
                                                  {MessageKind::File, "bytes", phrase("File")}})},
        {.key = "message",
         .label = phrase("Input"),
         .codec = messageOfAnyKind(),
         .check = [](const V& view) { view.request(); }},
        {.key = "padding", .label = phrase("Padding"), .codec = paddings()},
        {.key = "hash", .label = phrase("Hash"), .codec = hashes()},
        {.key = "wrong_key", .label = phrase("Wrong key"), .codec = onOrOff(&V::usesWrongKey)},
    };
}

NamedOperands operandsOfEncryption(const RsaView& view)
{
    const RsaKey key = publicHalfOf(view.key);
    return {{"G", view.messageKind == MessageKind::Number ? view.message : ""},
            {"E", key.e.str()},
            {"N", key.n.str()}};
}

} // namespace

const PageInfo& RsaView::page()
{
    static const PageInfo info{
        .id = "rsa",
        .name = phrase("RSA"),
        .focuses = {{Part::Message, "message", phrase("The way there and back")},
                    {Part::PrivateOperation, "private-operation", phrase("Private operation")}},
        .opening = RsaView(),
        .blank = RsaView{.message = ""},
        .inputs = rsaInputs(),
        .summary = [](const RsaView& view) { return infoOf(variantOf(view.key)).name; },
        .operands = operandsOfEncryption,
        .mayHoldPrivateKey = [](const RsaView& view) { return isSecret(view.key); },
        .dropPrivateKey =
            [](RsaView& view) {
                view.key = publicHalfOf(view.key);
                view.task = Task::Encrypt;
                view.usesWrongKey = false;
            },
    };
    return info;
}

Exchange::Request RsaView::request() const
{
    Exchange::Request asked{.task = task, .scheme = scheme, .usesWrongKey = usesWrongKey};
    if (messageKind == MessageKind::Number) {
        asked.message = parseNumber(message);
    } else {
        asked.message = message;
    }
    return asked;
}

} // namespace expound
