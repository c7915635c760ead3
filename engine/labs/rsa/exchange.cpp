#include "engine/labs/rsa/exchange.h"

#include "engine/labs/rsa/blocks.h"
#include "engine/labs/rsa/decryptor.h"

namespace expound {

namespace {

constexpr std::size_t mostBlocksShown = 16;
constexpr std::size_t bytesShown = 14;
constexpr int digitsShown = 39;

using Numbers = std::vector<Integer>;
enum class Side { Public, Private };

class Narrator {
public:
    explicit Narrator(Exchange& exchange) : exchange_(exchange) {}

    void bytes(const Text& name, const Bytes& bytes)
    {
        exchange_.stages.push_back(
            {name, hexOf(bytes, bytesShown), hexOf(bytes.substr(0, 1 << 16), 1 << 16)});
    }

    void numbers(const Text& name, const Numbers& numbers)
    {
        for (std::size_t i = 0; i < std::min(numbers.size(), mostBlocksShown); ++i) {
            exchange_.stages.push_back(
                {numbers.size() == 1 ? name : phrase("%1, block %2 of %3", name, i + 1, numbers.size()),
                 elided(numbers[i], digitsShown), numbers[i].str()});
        }
    }

    void powers(const Text& name, const Numbers& from, const Numbers& to, const RsaKey& key, Side side)
    {
        const std::size_t first = exchange_.stages.size();
        numbers(name, to);
        const Numbers exponents = key.publicExponents();
        for (std::size_t i = 0; first + i < exchange_.stages.size(); ++i) {
            const Integer& e = exponents[i % exponents.size()];
            exchange_.stages[first + i].problem =
                FixedPower::problemOf(from[i],
                                      side == Side::Public ? e
                                      : e == key.e         ? key.d
                                                           : inverse(e, key.lambda()),
                                      key.n);
        }
    }

private:
    Exchange& exchange_;
};

/// The same modulus with exponents that are not each other's inverses.
RsaKey wrongKeyFor(const RsaKey& key)
{
    return {.n = key.n, .e = key.e + 2, .d = key.isPrivate() ? key.d + 2 : 0, .variant = Variant::Plain};
}

Numbers raise(const RsaKey& key, Side side, const Numbers& numbers, const Progress& progress)
{
    return side == Side::Public ? encryptNumbers(key, numbers, progress)
                                : Decryptor(key).decrypt(numbers, nullptr, progress);
}

/// A batch is filled up with the next numbers, so that the whole tree shows.
Working workingOf(const RsaKey& key, Numbers numbers)
{
    Working working;
    const std::size_t group = key.publicExponents().size();
    while (numbers.size() < group) {
        numbers.push_back((numbers.back() + 1) % key.n);
    }
    numbers.resize(group);
    if (key.isPrivate()) {
        Decryptor(key).decrypt(numbers, &working);
    }
    return working;
}

Text textbookLesson(const RsaKey& key, const Integer& m, Task task)
{
    const Integer factor = FixedPower(key.e, key.n, nullptr)(2);
    if (task != Task::Encrypt) {
        return phrase("Textbook RSA is not enough: with no key at all, anyone can offer 2 as the signature "
                      "of 2^{e} mod n = %1.",
                      factor);
    }
    return phrase("Textbook RSA is not enough: the same m always gives the same c, and anyone can multiply c "
                  "by 2^{e} mod n = %1, so that it decrypts to 2m mod n = %2.",
                  factor, 2 * m % key.n);
}

/// A message on its way there.
struct Sending {
    /// Empty if they are padded, and the key cannot undo the exponentiation.
    Numbers blocks;
    Numbers sent;
};

Sending send(const RsaKey& key, const Exchange::Request& request, Exchange& exchange,
             const Progress& progress)
{
    const bool signs = request.task == Task::Sign;
    const Bytes* message = std::get_if<Bytes>(&request.message);
    if (message == nullptr) {
        const Numbers blocks{std::get<Integer>(request.message)};
        const Numbers sent = raise(key, signs ? Side::Private : Side::Public, blocks, progress);
        exchange.output = sent[0].str() + '\n';
        return {blocks, sent};
    }
    Narrator tell(exchange);
    tell.bytes(phrase("bytes"), *message);
    exchange.output = (signs ? sign : encrypt)(key, *message, request.scheme, progress);
    Sending sending{.sent = blocksOfCiphertext(exchange.output, key.n)};
    const Packing packing = Packing::textbook(key.n);
    if (request.scheme.padding == Padding::None) {
        sending.blocks = blocksOfMessage(*message, key.n);
        tell.bytes(phrase("with the end mark"), packing.join(sending.blocks, packing.plainBytes));
    } else if (key.isPrivate()) {
        sending.blocks = raise(key, signs ? Side::Public : Side::Private, sending.sent, {});
        tell.bytes(phrase("padded block"), packing.join(sending.blocks, packing.raisedBytes));
    }
    return sending;
}

void thereAndBack(const RsaKey& key, const Exchange::Request& request, Exchange& exchange,
                  const Progress& progress)
{
    Narrator tell(exchange);
    const bool signs = request.task == Task::Sign;
    const bool isPadded = request.scheme.padding != Padding::None;
    const Bytes* message = std::get_if<Bytes>(&request.message);
    const Side there = signs ? Side::Private : Side::Public;
    const Side back = signs ? Side::Public : Side::Private;
    const auto [blocks, sent] = send(key, request, exchange, progress.part(0, 0.5));
    tell.numbers(formula("m"), blocks);
    const Text sentName = formula(signs ? "s = m^{d} mod n" : "c = m^{e} mod n");
    blocks.empty() ? tell.numbers(sentName, sent) : tell.powers(sentName, blocks, sent, key, there);
    exchange.lesson =
        isPadded ? phrase("OpenSSL pads the message, and the block shown comes from undoing the "
                          "exponentiation on our engine. Its fixed form defeats the tricks on textbook RSA.")
                 : textbookLesson(key, blocks.front(), request.task);
    if (!key.isPrivate()) {
        exchange.outcome = phrase("Only the private key can bring the message back.");
        return;
    }

    const RsaKey backKey = request.usesWrongKey ? wrongKeyFor(key) : key;
    const Numbers returned = raise(backKey, back, sent, progress.part(0.5, 1));
    tell.powers(formula(signs ? "s^{e} mod n" : "c^{d} mod n"), sent, returned, backKey, back);
    exchange.working = workingOf(key, signs ? blocks : sent);
    if (returned != blocks) {
        exchange.outcome = phrase("Another number comes back: this exponent is not the inverse of the one "
                                  "that was used. A wrong key gives no error, only nonsense.");
        return;
    }
    if (message != nullptr) {
        tell.bytes(phrase("bytes again"), !isPadded ? messageOfBlocks(returned, key.n)
                                          : signs   ? *message
                                                    : decrypt(key, exchange.output, request.scheme));
    }
    exchange.outcome = signs ? phrase("The signature verifies: s^{e} gives m again.")
                             : phrase("The message comes back whole.");
}

void decryptGiven(const RsaKey& key, const Exchange::Request& request, Exchange& exchange,
                  const Progress& progress)
{
    Narrator tell(exchange);
    const RsaKey used = request.usesWrongKey ? wrongKeyFor(key) : key;
    const Bytes* ciphertext = std::get_if<Bytes>(&request.message);
    Numbers blocks = ciphertext != nullptr ? blocksOfCiphertext(*ciphertext, key.n)
                                           : Numbers{std::get<Integer>(request.message)};
    blocks.resize(std::min(blocks.size(), mostBlocksShown));
    const Numbers messages = Decryptor(used).decrypt(blocks);
    tell.numbers(formula("c"), blocks);
    tell.powers(formula("m = c^{d} mod n"), blocks, messages, used, Side::Private);
    exchange.output = ciphertext != nullptr ? decrypt(used, *ciphertext, request.scheme, progress)
                                            : messages[0].str() + '\n';
    if (ciphertext != nullptr) {
        tell.bytes(phrase("bytes"), exchange.output);
    }
    exchange.working = workingOf(key, blocks);
    exchange.outcome = ciphertext != nullptr ? plural(std::ssize(exchange.output), "It decrypts to %1 byte.",
                                                      "It decrypts to %1 bytes.")
                                             : phrase("It decrypts to %1.", messages[0]);
}

void betweenTwoParties(const RsaKey& sender, const Exchange::Request& request, Exchange& exchange,
                       const Progress& progress)
{
    const Bytes* message = std::get_if<Bytes>(&request.message);
    if (message == nullptr || request.scheme.padding != Padding::None) {
        throw InputError(phrase("Williams's sign-then-encrypt packs bytes into textbook blocks; choose text "
                                "or a file, and the padding none."));
    }
    const RsaKey receiver =
        predictableKey({std::clamp(bitLength(sender.n) + 32, leastKeyBits, 2048)}, 2, progress.part(0, 0.1));
    const Envelope envelope = signThenEncrypt(*message, sender, receiver, progress.part(0.1, 0.5));
    const Packing from = Packing::byWords(sender.n);
    const Packing to = Packing::byWords(receiver.n);
    Narrator tell(exchange);
    tell.bytes(phrase("bytes"), *message);
    tell.numbers(phrase("receiver's n"), {receiver.n});
    tell.numbers(phrase("packed"), envelope.message);
    tell.powers(phrase("signed"), envelope.message, envelope.signedBlocks, sender, Side::Private);
    tell.numbers(phrase("repacked"), envelope.repacked);
    tell.powers(phrase("encrypted"), envelope.repacked, envelope.encrypted, receiver, Side::Public);
    const Bytes opened =
        decryptThenVerify(envelope.encrypted, sender, request.usesWrongKey ? wrongKeyFor(receiver) : receiver,
                          progress.part(0.5, 1));
    tell.powers(phrase("decrypted"), envelope.encrypted, envelope.repacked, receiver, Side::Private);
    tell.powers(phrase("verified"), envelope.signedBlocks, envelope.message, sender, Side::Public);
    tell.bytes(phrase("bytes again"), opened);
    exchange.output = to.join(envelope.encrypted, to.raisedBytes);
    exchange.working = workingOf(sender, envelope.message);
    exchange.outcome = opened == *message
                           ? phrase("The receiver gets the message whole, and knows who sent it.")
                           : phrase("The receiver gets nonsense.");
    exchange.lesson = phrase("Signing turns blocks of %1 bytes into %2. Those are cut again into blocks of "
                             "%3, to fit below the receiver's n, whose key is seeded and so predictable.",
                             from.plainBytes, from.raisedBytes, to.plainBytes);
}

} // namespace

Exchange Exchange::run(const RsaKey& key, const Request& request, const Progress& progress)
{
    if (std::holds_alternative<Integer>(request.message) && request.scheme.padding != Padding::None) {
        throw InputError(phrase("Padding works on bytes; choose text or a file, or the padding none."));
    }
    Exchange exchange;
    (request.task == Task::Decrypt           ? decryptGiven
     : request.task == Task::SignThenEncrypt ? betweenTwoParties
                                             : thereAndBack)(key, request, exchange, progress);
    return exchange;
}

Table Exchange::wholeTable() const
{
    std::vector<Row> rows;
    for (const Stage& stage : stages) {
        rows.push_back({stage.name, stage.whole});
    }
    return tableOf({{phrase("Stage")}, {phrase("Value")}}, rows);
}

Table Exchange::table(const Text& invitation) const
{
    std::vector<Row> rows;
    for (const Stage& stage : stages) {
        rows.push_back({stage.name, stage.shown, stage.problem ? invitation : Text()});
    }
    return tableOf({{phrase("Stage")}, {phrase("Value")}, {}}, rows);
}

} // namespace expound
