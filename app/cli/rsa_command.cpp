#include "app/cli/commands.h"
#include "app/cli/output_file.h"
#include "app/cli/rsa_blocks.h"
#include "app/cli/rsa_key.h"
#include "app/cli/terminal_progress.h"
#include "engine/labs/rsa/decryptor.h"
#include "engine/labs/rsa/key_file.h"
#include "engine/labs/rsa/libcrypto.h"
#include "engine/labs/rsa/number_list.h"
#include "engine/labs/rsa/schemes.h"
#include "engine/power/core/named.h"

#include <algorithm>
#include <array>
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

Bytes messageInFile(const Arguments& arguments)
{
    if (!arguments.has("--in")) {
        throw InputError(phrase("rsa %1 needs --in with the name of a file, or --numbers, or --text.",
                                arguments.operands.front()));
    }
    return readFile(required(arguments, "--in"));
}

PaddingScheme schemeOf(const Arguments& arguments, const SolvedKey& solved)
{
    const std::string_view& padding = findNamed(
        paddingNames, std::identity(), arguments.value("--padding").value_or("none"), phrase("padding"));
    const auto hashCalled = [&arguments](const char* option, std::string_view usual) {
        const std::optional<std::string> typed = arguments.value(option);
        return typed ? findNamed(hashNames, std::identity(), *typed, phrase("hash")) : usual;
    };
    const PaddingScheme scheme{static_cast<Padding>(&padding - paddingNames.data()),
                               hashCalled("--hash", PaddingScheme().hash), hashCalled("--mask-hash", {})};
    if (!scheme.maskHash.empty() && scheme.padding != Padding::Oaep && scheme.padding != Padding::Pss) {
        throw InputError(phrase("Only the paddings oaep and pss have a mask; choose one, or leave out "
                                "--mask-hash."));
    }
    if (isPadded(scheme.padding)) {
        if (hasTypedMessage(arguments)) {
            throw InputError(
                phrase("Padding works on bytes; give a file with --in, or leave out --padding."));
        }
        solved.forPublicUse();
    }
    return scheme;
}

/// Once the work is done, so that a refusal stays one line.
void noteOnUse(const SolvedKey& solved, const PaddingScheme& scheme)
{
    // That a long n was not factored is as it should be.
    const bool isWorkedOut = std::ranges::any_of(
        solved.lines, [](const KeyLine& line) { return line.kind == KeyLine::Kind::Derived; });
    if (isWorkedOut && !solved.lack.empty()) {
        printNote(solved.lack);
    }
    if (const Text note = noteOnScheme(solved.key, scheme); !note.empty()) {
        printNote(note);
    }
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
    const IfExists ifExists = arguments.has("--force") ? IfExists::Replace : IfExists::Refuse;
    if (hasTypedKey(arguments)) {
        const SolvedKey solved = askedKey(arguments, KeyUse::Any);
        saveNewKey(solved.forPublicUse(), required(arguments, "--out"), ifExists);
        return printKey(solved, format);
    }
    const KeyRecipe recipe{arguments.number("--bits", leastKeyBits, mostKeyBits).value_or(KeyRecipe().bits),
                           askedVariant(arguments, Variant::Crt),
                           arguments.number("--short-bits", 4, mostKeyBits)};
    const std::string path = required(arguments, "--out");
    const std::optional<Seed> seed = arguments.seed();
    const RsaKey key = seed ? predictableKey(recipe, *seed, TerminalProgress().progress())
                            : generateKey(recipe, {unpredictableBits}, TerminalProgress().progress());
    saveNewKey(key, path, ifExists);
    printKey({key}, format, seed.has_value());
}

void show(const Arguments& arguments, const Format& format)
{
    const SolvedKey solved = askedKey(arguments, KeyUse::Any);
    solved.key.isPrivate() ? solved.forPrivateUse() : solved.forPublicUse();
    printKey(solved, format);
}

std::optional<std::string> checkedOutput(const Arguments& arguments, RsaAction action)
{
    std::optional<std::string> out =
        arguments.value(arguments.has("--out") || action != RsaAction::Sign ? "--out" : "--signature");
    const std::optional<std::string> keyFile = arguments.value("--key");
    if (std::error_code missing; out && keyFile && std::filesystem::equivalent(*out, *keyFile, missing)) {
        throw InputError(phrase("The output would replace the key; choose another name."));
    }
    if (out) {
        protectPrivateKey(*out, arguments);
    }
    return out;
}

template <RsaAction action, auto operation>
void transform(const Arguments& arguments, const Format& format)
{
    constexpr bool isPublic = action == RsaAction::Encrypt;
    const bool isTyped = hasTypedMessage(arguments);
    const SolvedKey solved = askedKey(arguments, isPublic ? KeyUse::Public : KeyUse::Any);
    const RsaKey& key = isPublic ? solved.forPublicUse() : solved.forPrivateUse();
    const std::optional<std::string> out = checkedOutput(arguments, action);
    const PaddingScheme scheme = schemeOf(arguments, solved);
    if (isTyped) {
        const RaisedBlocks raised = raiseTypedBlocks(action, key, arguments);
        if (out) {
            writeFile(*out, raised.line + '\n');
        }
        noteOnUse(solved, scheme);
        return print(format, raised.json, raised.table);
    }
    const Bytes output = operation(key, messageInFile(arguments), scheme, TerminalProgress().progress());
    if (out) {
        writeFile(*out, output);
    }
    noteOnUse(solved, scheme);
    if (format.table != TableFormat::Aligned) {
        std::string hex = out ? "" : hexOf(output, output.size());
        std::erase(hex, ' ');
        const Json json{{"bytes", output.size()}, {"hex", out ? Json() : Json(hex)}};
        print(format, json, fieldTable(json, format));
    } else if (!out) {
        std::cout << output;
    }
}

bool verifyTypedBlocks(const RsaKey& key, const Arguments& arguments)
{
    const std::optional<std::string> typed = arguments.value("--signature");
    if (!typed) {
        throw InputError(phrase("rsa verify needs --signature with the signature's numbers."));
    }
    const std::vector<Integer> blocks = typedBlocks(arguments, key.n);
    const std::vector<Integer> claimed = parseNumberList(*typed);
    return std::ranges::max(claimed) < key.n &&
           encryptNumbers(key, claimed, TerminalProgress().progress()) == blocks;
}

void check(const Arguments& arguments, const Format& format)
{
    const bool isTyped = hasTypedMessage(arguments);
    const SolvedKey solved = askedKey(arguments, KeyUse::Public);
    const RsaKey& key = solved.forPublicUse();
    const PaddingScheme scheme = schemeOf(arguments, solved);
    const Bytes message = isTyped ? Bytes() : messageInFile(arguments);
    const bool isValid = isTyped ? verifyTypedBlocks(key, arguments)
                                 : verify(key, message, readFile(required(arguments, "--signature")), scheme,
                                          TerminalProgress().progress());
    noteOnUse(solved, scheme);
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
                                         {"encrypt", transform<RsaAction::Encrypt, encrypt>},
                                         {"decrypt", transform<RsaAction::Decrypt, decrypt>},
                                         {"sign", transform<RsaAction::Sign, sign>},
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
        .options = {{"--p", "P",
                     "One prime. In place of --key, give what you have of this and the next five"},
                    {"--q", "Q", "The other prime"},
                    {"--n", "N", "The modulus; up to 80 bits, it is factored when that is needed"},
                    {"--e", "E", "The public exponent"},
                    {"--d", "D", "The private exponent"},
                    {"--phi", "PHI", "(p - 1)(q - 1)"},
                    {"--d-modulo", "NAME", "phi (the default) or lambda"},
                    {"--key", "FILE",
                     "A key or certificate: PEM, DER, OpenSSH, JSON Web Key, .NET XML or Expound's .json"},
                    {"--numbers", "LIST", "The blocks, parted by spaces, commas, semicolons or dashes"},
                    {"--text", "WORDS", "A message in letters; needs --code"},
                    {"--code", "NAME", "a0 (A = 00), a1 (A = 01, space = 00), base26 (A = 0) or ascii"},
                    {"--letters", "K", "In a block; by default as many as always fit below n"},
                    {"--in", "FILE", "The message or ciphertext, as bytes"},
                    {"--out", "FILE", "Standard output by default"},
                    {"--signature", "FILE", "For verify; beside --numbers or --text, a list of numbers"},
                    {"--padding", "NAME", "none (the default), raw, pkcs1, oaep or pss"},
                    {"--hash", "NAME", "sha1, sha256 (the default), sha384 or sha512"},
                    {"--mask-hash", "NAME", "For the mask of oaep and pss; the same as --hash by default"},
                    {"--variant", "NAME",
                     "plain, crt (the default), multi-prime, multi-power, rebalanced, rprime or batch"},
                    {"--bits", "K", "For keygen: from 16 to 8192; 2048 by default"},
                    {"--short-bits", "K",
                     "The length of dp and dq for rebalanced and rprime; 160 by default"},
                    {"--seed", "N", "Makes a predictable key"},
                    {"--force", "", "Lets keygen replace a file, and the others a private key"}},
        .run = runRsaCommand,
    };
}

} // namespace expound::cli
