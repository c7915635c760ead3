#include "app/cli/commands.h"
#include "app/cli/output_file.h"
#include "app/cli/terminal_progress.h"
#include "engine/labs/rsa/key_file.h"
#include "engine/labs/rsa/key_table.h"
#include "engine/labs/rsa/libcrypto.h"
#include "engine/labs/rsa/schemes.h"
#include "engine/power/core/named.h"

#include <iostream>

namespace expound::cli {

namespace {

std::string required(const Arguments& arguments, const std::string& option)
{
    const std::optional<std::string> value = arguments.value(option);
    if (!value) {
        throw InputError(
            phrase("rsa %1 needs %2 with the name of a file.", arguments.operands.front(), option));
    }
    return *value;
}

Variant variantOf(const Arguments& arguments, Variant otherwise)
{
    const std::optional<std::string> typed = arguments.value("--variant");
    return typed ? findNamed(variants(), &VariantInfo::id, *typed, phrase("variant")).variant : otherwise;
}

RsaKey keyOf(const Arguments& arguments)
{
    RsaKey key = decodeKey(readFile(required(arguments, "--key")));
    const Variant asked = variantOf(arguments, key.variant);
    if (asked != key.variant && (asked > Variant::Crt || !infoOf(key.variant).hasPkcs1Form)) {
        throw InputError(phrase("This is a %1 key; make one for %2 with rsa keygen --variant.",
                                infoOf(key.variant).id, infoOf(asked).id));
    }
    key.variant = asked;
    return key;
}

PaddingScheme schemeOf(const Arguments& arguments)
{
    const std::string_view& padding = findNamed(
        paddingNames, std::identity(), arguments.value("--padding").value_or("none"), phrase("padding"));
    return {
        static_cast<Padding>(&padding - paddingNames.data()),
        findNamed(hashNames, std::identity(), arguments.value("--hash").value_or("sha256"), phrase("hash"))};
}

void printKey(const RsaKey& key, const Format& format, std::optional<bool> isPredictable = {})
{
    Json json{{"variant", infoOf(key.variant).id},
              {"bits", bitLength(key.n)},
              {"n", key.n.str()},
              {"e", key.e.str()},
              {"d", key.isPrivate() ? Json(key.d.str()) : Json()},
              {"primes", Json::array()}};
    if (key.variant == Variant::MultiPower) {
        json["primes"].push_back(key.primes.front().str());
    }
    for (const Integer& p : key.primes) {
        json["primes"].push_back(p.str());
    }
    Table table = keyTable(key, std::numeric_limits<int>::max());
    table.notes = {phrase("Expound is for teaching, not for guarding secrets.")};
    if (isPredictable) {
        json["predictable"] = *isPredictable;
        table.notes.push_back(*isPredictable ? phrase("This key comes from a seed, so it is predictable.")
                                             : phrase("This key comes from OpenSSL's generator."));
    }
    print(format, json, table);
}

void saveNewKey(const RsaKey& key, const std::filesystem::path& path, IfExists ifExists)
{
    try {
        saveKey(key, path, ifExists);
    } catch (const FileExists&) {
        throw InputError(
            phrase("%1 exists; choose another name, or give --force to replace it.", quotedPath(path)));
    }
    constexpr std::array fittingEndings{"", ".pem", ".key", ".json"};
    if (std::ranges::count(fittingEndings, path.extension().string()) == 0) {
        printNote(phrase(
            "%1 was written as PEM. The only other format is Expound's own, for a name that ends in .json.",
            quotedPath(path)));
    }
}

void keygen(const Arguments& arguments, const Format& format)
{
    const KeyRecipe recipe{arguments.number("--bits", leastKeyBits, mostKeyBits).value_or(KeyRecipe().bits),
                           variantOf(arguments, Variant::Crt),
                           arguments.number("--short-bits", 4, mostKeyBits)};
    const std::string path = required(arguments, "--out");
    const std::optional<Seed> seed = arguments.seed();
    const RsaKey key = seed ? predictableKey(recipe, *seed, TerminalProgress().progress())
                            : generateKey(recipe, {unpredictableBits}, TerminalProgress().progress());
    saveNewKey(key, path, arguments.has("--force") ? IfExists::Replace : IfExists::Refuse);
    printKey(key, format, seed.has_value());
}

void show(const Arguments& arguments, const Format& format)
{
    printKey(keyOf(arguments), format);
}

template <auto operation>
void transform(const Arguments& arguments, const Format& format)
{
    const RsaKey key = keyOf(arguments);
    const std::optional<std::string> out = arguments.has("--out") || arguments.operands.front() != "sign"
                                               ? arguments.value("--out")
                                               : arguments.value("--signature");
    if (std::error_code missing;
        out && std::filesystem::equivalent(*out, required(arguments, "--key"), missing)) {
        throw InputError(phrase("The output would replace the key; choose another name."));
    }
    if (out) {
        protectPrivateKey(*out, arguments);
    }
    const Bytes output = operation(key, readFile(required(arguments, "--in")), schemeOf(arguments),
                                   TerminalProgress().progress());
    if (out) {
        writeFile(*out, output);
    }
    if (format.table != TableFormat::Aligned) {
        std::string hex = out ? "" : hexOf(output, output.size());
        std::erase(hex, ' ');
        const Json json{{"bytes", output.size()}, {"hex", out ? Json() : Json(hex)}};
        print(format, json, fieldTable(json, format));
    } else if (!out) {
        std::cout << output;
    }
}

void check(const Arguments& arguments, const Format& format)
{
    const RsaKey key = keyOf(arguments);
    const Bytes message = readFile(required(arguments, "--in"));
    const bool isValid = verify(key, message, readFile(required(arguments, "--signature")),
                                schemeOf(arguments), TerminalProgress().progress());
    const Json json{{"valid", isValid}};
    print(format, json, fieldTable(json, format));
    if (!isValid) {
        throw std::runtime_error(
            "The signature is wrong or cut short, for this message, key, padding and hash.");
    }
}

void runRsaCommand(const Arguments& arguments, const Format& format)
{
    using Action = std::pair<std::string_view, decltype(Command::run)>;
    const std::array<Action, 6> actions{{{"keygen", keygen},
                                         {"show", show},
                                         {"encrypt", transform<encrypt>},
                                         {"decrypt", transform<decrypt>},
                                         {"sign", transform<sign>},
                                         {"verify", check}}};
    findNamed(
        actions, &Action::first,
        arguments.onlyOperand(phrase("rsa takes one of keygen, show, encrypt, decrypt, sign and verify.")),
        phrase("rsa command"))
        .second(arguments, format);
}

} // namespace

Command rsaCommand()
{
    return {
        .name = "rsa",
        .description = "Make and use RSA keys, for teaching and not for secrets",
        .operands = "keygen, show, encrypt, decrypt, sign or verify",
        .options = {{"--bits", "K", "For keygen: from 16 to 8192; 2048 by default"},
                    {"--variant", "NAME",
                     "plain, crt (the default), multi-prime, multi-power, rebalanced, rprime or batch"},
                    {"--short-bits", "K",
                     "The length of dp and dq for rebalanced and rprime; 160 by default"},
                    {"--seed", "N", "Makes a predictable key"},
                    {"--force", "", "Lets keygen replace a file, and the others a private key"},
                    {"--key", "FILE", "A key or certificate in PEM or DER, or Expound's .json"},
                    {"--in", "FILE", "The message or ciphertext"},
                    {"--out", "FILE", "Standard output by default"},
                    {"--signature", "FILE", "For verify"},
                    {"--padding", "NAME", "none (the default), pkcs1, oaep or pss"},
                    {"--hash", "NAME", "sha1, sha256 (the default), sha384 or sha512"}},
        .run = runRsaCommand,
    };
}

} // namespace expound::cli
