#pragma once

#include "engine/labs/rsa/exchange.h"

#include <functional>
#include <vector>

namespace expound {

/// Writes an exchange's stages and steps. It computes nothing. Each stage is a step, unless `why` is empty:
/// then it belongs to the step before.
class ExchangeNarrator {
public:
    using Blocks = std::vector<Integer>;

    /// Blocks beyond these are counted but not kept.
    static constexpr std::size_t mostBlocksKept = 256;

    struct Raising {
        Text name;
        const Blocks& from;
        const Blocks& to;
        const RsaKey& key;
        Exchange::Half half;
        /// The sentence about one block, from its power with the numbers put in.
        std::function<Text(const Text& power)> why;
    };

    explicit ExchangeNarrator(Exchange& exchange) : exchange_(exchange) {}

    /// For the stages from here on.
    void moveTo(Exchange::Place place) { place_ = place; }

    void words(const Text& name, const std::string& text, const Text& why);
    void bytes(const Text& name, const Bytes& bytes, const Text& why);
    void numbers(const Text& name, const Blocks& numbers, const Text& why);
    /// A step for each of the first blocks, and one for the rest.
    void powers(const Raising& raising);
    /// The eavesdropper and then the receiver get the blocks, in one step.
    void travel(const Text& name, const Blocks& blocks, const Text& why);

    // Of the last stage.
    void padWithZeros(int digits);
    void setCount(std::size_t blocks) { exchange_.stages.back().count = blocks; }

private:
    int stepOfLastStage(const Text& why);

    Exchange& exchange_;
    Exchange::Place place_ = Exchange::Place::Sender;
};

} // namespace expound
