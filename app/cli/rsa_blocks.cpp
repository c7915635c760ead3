#include "app/cli/rsa_blocks.h"

#include "app/cli/terminal_progress.h"
#include "engine/labs/rsa/decryptor.h"
#include "engine/labs/rsa/letter_codes.h"
#include "engine/labs/rsa/notation.h"
#include "engine/labs/rsa/number_list.h"
#include "engine/power/core/named.h"

#include <optional>

namespace expound::cli {

namespace {

std::optional<LetterBlocks> askedLetters(const Arguments& arguments, const Integer& n)
{
    const std::optional<std::string> code = arguments.value("--code");
    if (!code) {
        return {};
    }
    return LetterBlocks({&findNamed(letterCodes(), &LetterCode::id, *code, phrase("code")),
                         arguments.number("--letters", 1, mostLettersInBlock)},
                        n);
}

Json decimalStrings(const std::vector<Integer>& numbers)
{
    Json list = Json::array();
    for (const Integer& number : numbers) {
        list.push_back(number.str());
    }
    return list;
}

Table tableOfBlocks(RsaAction action, const std::vector<Integer>& given, const std::vector<Integer>& raised,
                    const std::optional<LetterBlocks>& letters)
{
    const bool decrypts = action == RsaAction::Decrypt;
    const char* power = decrypts                    ? "m = c^{d} mod n"
                        : action == RsaAction::Sign ? "s = m^{d} mod n"
                                                    : "c = m^{e} mod n";
    std::vector<Column> columns{{phrase("Block"), Alignment::Right},
                                {formula(decrypts ? "c" : "m"), Alignment::Right},
                                {formula(power), Alignment::Right}};
    if (letters) {
        columns.insert(columns.begin() + (decrypts ? 3 : 1), {phrase("Letters")});
    }
    std::vector<Row> rows;
    for (std::size_t i = 0; i < given.size(); ++i) {
        Row& row = rows.emplace_back(Row{i + 1, given[i].str(), raised[i].str()});
        if (letters) {
            row.insert(row.begin() + (decrypts ? 3 : 1),
                       bytesAsText(letters->read({decrypts ? raised[i] : given[i]}).text));
        }
    }
    return tableOf(columns, rows);
}

} // namespace

bool hasTypedMessage(const Arguments& arguments)
{
    const bool hasNumbers = arguments.has("--numbers");
    const bool hasText = arguments.has("--text");
    if ((hasNumbers && hasText) || ((hasNumbers || hasText) && arguments.has("--in"))) {
        throw InputError(phrase("The message is given twice; keep one of --in, --numbers and --text."));
    }
    if ((hasText || arguments.has("--letters")) && !arguments.has("--code")) {
        throw InputError(phrase("Letters need --code, which says how they become numbers: a0 (A = 00), a1 "
                                "(A = 01), base26 or ascii."));
    }
    if (!hasNumbers && !hasText && arguments.has("--code")) {
        throw InputError(phrase("--code goes with --text or --numbers; a file goes by its bytes."));
    }
    return hasNumbers || hasText;
}

std::vector<Integer> typedBlocks(const Arguments& arguments, const Integer& n)
{
    const std::optional<std::string> text = arguments.value("--text");
    return text ? askedLetters(arguments, n).value().blocksOf(*text)
                : parseNumberList(arguments.value("--numbers").value());
}

RaisedBlocks raiseTypedBlocks(RsaAction action, const RsaKey& key, const Arguments& arguments)
{
    if (action == RsaAction::Decrypt && arguments.has("--text")) {
        throw InputError(phrase("A ciphertext is numbers; give it with --numbers, and --code will spell out "
                                "the result."));
    }
    const std::optional<LetterBlocks> letters = askedLetters(arguments, key.n);
    const std::vector<Integer> given = typedBlocks(arguments, key.n);
    const std::vector<Integer> raised =
        action == RsaAction::Encrypt ? encryptNumbers(key, given, TerminalProgress().progress())
                                     : Decryptor(key).decrypt(given, nullptr, TerminalProgress().progress());
    RaisedBlocks result{Json::object(), tableOfBlocks(action, given, raised, letters), listedNumbers(raised)};
    result.json["numbers"] = decimalStrings(raised);
    if (letters) {
        result.json["blocks"] = decimalStrings(action == RsaAction::Decrypt ? raised : given);
        result.json["letters"] = letters->letters();
    }
    if (letters && action == RsaAction::Decrypt) {
        const LetterBlocks::Reading reading = letters->read(raised);
        if (!reading.fault.empty()) {
            throw InputError(reading.fault);
        }
        result.json["text"] = result.line = reading.text;
        result.table.notes = {phrase("It decrypts to %1.", bytesAsText(reading.text))};
    }
    return result;
}

} // namespace expound::cli
