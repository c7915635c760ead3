#include "app/cli/rsa_key.h"

#include "app/cli/output_file.h"
#include "app/cli/terminal_progress.h"
#include "engine/labs/rsa/key_file.h"
#include "engine/labs/rsa/key_table.h"
#include "engine/power/core/named.h"
#include "engine/teaching/pages/given_key.h"

#include <algorithm>
#include <array>
#include <limits>

namespace expound::cli {

namespace {

std::string optionOfEntry(const KeyEntry& entry)
{
    return std::string("--") + entry.id;
}

std::optional<Totient> askedTotient(const Arguments& arguments)
{
    using Named = std::pair<std::string_view, Totient>;
    static constexpr std::array totients{Named{"phi", Totient::Phi}, Named{"lambda", Totient::Lambda}};
    const std::optional<std::string> typed = arguments.value("--d-modulo");
    return typed ? std::optional(findNamed(totients, &Named::first, *typed, phrase("choice")).second)
                 : std::nullopt;
}

RsaKey keyOfFile(const std::string& path, const Arguments& arguments)
{
    auto [key, note] = openKey(readFile(path));
    const Variant asked = askedVariant(arguments, key.variant);
    if (asked != key.variant && (asked > Variant::Crt || !infoOf(key.variant).hasPkcs1Form)) {
        throw InputError(phrase("This is a %1 key; make one for %2 with rsa keygen --variant.",
                                infoOf(key.variant).id, infoOf(asked).id));
    }
    key.variant = asked;
    if (!note.empty()) {
        printNote(note);
    }
    const std::optional<Totient> totient = askedTotient(arguments);
    return totient ? solvedKeyOf(key, *totient).key : key;
}

SolvedKey keyOfNumbers(const Arguments& arguments, KeyUse use)
{
    TypedKey typed{.variant = askedVariant(arguments, Variant::Crt)};
    if (!canBeMadeFromTwoPrimes(typed.variant)) {
        throw InputError(phrase("A typed key is plain, crt or multi-power; make one for %1 with rsa keygen "
                                "--variant.",
                                infoOf(typed.variant).id));
    }
    for (const KeyEntry& entry : keyEntries) {
        typed.*entry.typed = arguments.value(optionOfEntry(entry)).value_or("");
    }
    SolvedKey solved = solveKey(cluesOf(typed, askedTotient(arguments).value_or(Totient::Phi)), use,
                                TerminalProgress().progress());
    if (const Text note = noteOnEntries(typed); !note.empty()) {
        printNote(note);
    }
    return solved;
}

Json jsonOfKey(const SolvedKey& solved)
{
    const RsaKey& key = solved.key;
    const bool hasPrimes = !key.primes.empty();
    Json json{{"variant", infoOf(key.variant).id},
              {"bits", bitLength(key.n)},
              {"n", key.n.str()},
              {"e", key.e != 0 ? Json(key.e.str()) : Json()},
              {"d", key.isPrivate() ? Json(key.d.str()) : Json()},
              {"primes", Json::array()},
              {"phi", hasPrimes ? Json(key.phi().str()) : Json()},
              {"lambda", hasPrimes ? Json(key.lambda().str()) : Json()}};
    if (key.variant == Variant::MultiPower && hasPrimes) {
        json["primes"].push_back(key.primes.front().str());
    }
    for (const Integer& p : key.primes) {
        json["primes"].push_back(p.str());
    }
    if (key.pss) {
        json["pss"] = {
            {"hash", key.pss->hash}, {"mask_hash", key.pss->maskHash}, {"salt_bytes", key.pss->saltBytes}};
    }
    for (const KeyLine& line : solved.lines) {
        if (line.kind == KeyLine::Kind::Derived) {
            json["steps"].push_back(
                {{"name", line.name.plain()}, {"value", line.value.str()}, {"why", line.reason.plain()}});
        }
    }
    return json;
}

} // namespace

bool hasTypedKey(const Arguments& arguments)
{
    return std::ranges::any_of(keyEntries,
                               [&](const KeyEntry& entry) { return arguments.has(optionOfEntry(entry)); });
}

Variant askedVariant(const Arguments& arguments, Variant otherwise)
{
    const std::optional<std::string> typed = arguments.value("--variant");
    return typed ? findNamed(variants(), &VariantInfo::id, *typed, phrase("variant")).variant : otherwise;
}

SolvedKey askedKey(const Arguments& arguments, KeyUse use)
{
    const std::optional<std::string> path = arguments.value("--key");
    if (path.has_value() == hasTypedKey(arguments)) {
        throw InputError(path
                             ? phrase("The key is given twice, by --key and by its numbers; keep one.")
                             : phrase("rsa %1 needs --key with the name of a file, or what the problem gives "
                                      "of --p, --q, --n, --e, --d and --phi.",
                                      arguments.operands.front()));
    }
    return path ? SolvedKey{keyOfFile(*path, arguments)} : keyOfNumbers(arguments, use);
}

void printKey(const SolvedKey& solved, const Format& format, std::optional<bool> isPredictable)
{
    Json json = jsonOfKey(solved);
    Table table = solved.lines.empty() ? keyTable(solved.key, std::numeric_limits<int>::max())
                                       : keyLineTable(solved.lines);
    if (!solved.lack.empty()) {
        json["missing"] = solved.lack.plain();
        table.notes.push_back(solved.lack);
    }
    table.notes.push_back(phrase("Expound is for teaching, not for guarding secrets."));
    if (isPredictable) {
        json["predictable"] = *isPredictable;
        table.notes.push_back(*isPredictable ? phrase("This key comes from a seed, so it is predictable.")
                                             : phrase("This key comes from OpenSSL's generator."));
    }
    print(format, json, table);
}

} // namespace expound::cli
