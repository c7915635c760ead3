#include "engine/labs/rsa/exchange_narrator.h"

#include "engine/labs/rsa/fixed_power.h"

#include <algorithm>

namespace expound {

namespace {

constexpr std::size_t mostBlocksStepped = 16;
constexpr std::size_t mostBytesKept = 1 << 16;

/// A batch key's blocks take its exponents in turn.
Integer exponentOfBlock(std::size_t index, const RsaKey& key, Exchange::Half half)
{
    const std::vector<Integer> exponents = key.publicExponents();
    const Integer& e = exponents[index % exponents.size()];
    return half == Exchange::Half::Public ? e : e == key.e ? key.d : inverse(e, key.lambda());
}

} // namespace

int ExchangeNarrator::stepOfLastStage(const Text& why)
{
    if (!why.empty()) {
        exchange_.steps.push_back({static_cast<int>(exchange_.stages.size()) - 1, why});
    }
    return exchange_.lastStep();
}

void ExchangeNarrator::words(const Text& name, const std::string& text, const Text& why)
{
    Exchange::Stage& stage = exchange_.stages.emplace_back(Exchange::Stage{place_, name});
    stage.values.push_back({Exchange::Value::Words{text.substr(0, mostBytesKept)}, stepOfLastStage(why)});
}

void ExchangeNarrator::bytes(const Text& name, const Bytes& bytes, const Text& why)
{
    Exchange::Stage& stage = exchange_.stages.emplace_back(Exchange::Stage{place_, name});
    stage.values.push_back({.step = stepOfLastStage(why)});
    stage.values.back().content.emplace<Bytes>(bytes.substr(0, mostBytesKept));
}

void ExchangeNarrator::numbers(const Text& name, const Blocks& numbers, const Text& why)
{
    Exchange::Stage& stage = exchange_.stages.emplace_back(Exchange::Stage{place_, name, {}, numbers.size()});
    const int step = stepOfLastStage(why);
    for (std::size_t i = 0; i < std::min(numbers.size(), mostBlocksKept); ++i) {
        stage.values.push_back({numbers[i], step});
    }
}

void ExchangeNarrator::powers(const Raising& raising)
{
    numbers(raising.name, raising.to, {});
    Exchange::Stage& stage = exchange_.stages.back();
    stage.raisedBy = raising.half;
    for (std::size_t i = 0; i < stage.values.size(); ++i) {
        const Integer exponent = exponentOfBlock(i, raising.key, raising.half);
        const Text power =
            formula("%1^{%2}\u00A0mod\u00A0%3\u00A0=\u00A0%4", elided(raising.from[i], 12),
                    elided(exponent, 12), elided(raising.key.n, 12), elided(raising.to[i], 12));
        const Text why = i > mostBlocksStepped    ? Text()
                         : i == mostBlocksStepped ? phrase("The rest of the message goes the same way.")
                         : stage.count == 1       ? raising.why(power)
                                                  : phrase("Block %1: %2", i + 1, raising.why(power));
        stage.values[i].step = stepOfLastStage(why);
        stage.values[i].problem = FixedPower::problemOf(raising.from[i], exponent, raising.key.n);
    }
}

void ExchangeNarrator::travel(const Text& name, const Blocks& blocks, const Text& why)
{
    moveTo(Exchange::Place::Channel);
    numbers(name, blocks, why);
    moveTo(Exchange::Place::Receiver);
    numbers(name, blocks, {});
}

void ExchangeNarrator::padWithZeros(int digits)
{
    for (Exchange::Value& value : exchange_.stages.back().values) {
        value.leastDigits = digits;
    }
}

} // namespace expound
