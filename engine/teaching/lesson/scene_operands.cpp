#include "engine/teaching/lesson/scene_operands.h"

#include "engine/power/core/number_parser.h"
#include "engine/teaching/lesson/private_keys.h"

namespace expound {

namespace {

using OperandsByName = std::map<std::string_view, std::string>;

const OperandsByName examples{{"G", "5"}, {"E", "26"}, {"N", "391"}, {"METHOD", "sliding"}, {"BITS", "2048"}};

OperandsByName operandsOf(const ExploreView& view)
{
    const Example& example = view.example;
    return {{"G", example.base}, {"E", example.exponent}, {"N", example.modulus}, {"METHOD", example.method}};
}

OperandsByName operandsOf(const CompareView& view)
{
    return {
        {"E", view.exponent}, {"METHOD", view.methods.back().text()}, {"BITS", std::to_string(view.keyBits)}};
}

OperandsByName operandsOf(const ChainsView& view)
{
    return {{"E", view.exponent}};
}

OperandsByName operandsOf(const BenchmarkView& view)
{
    return {{"BITS", std::to_string(view.shownBits)}};
}

/// Those of the encryption.
OperandsByName operandsOf(const RsaView& view)
{
    const RsaKey key = publicKeyOf(view);
    return {{"G", view.messageKind == MessageKind::Number ? view.message : ""},
            {"E", key.e.str()},
            {"N", key.n.str()}};
}

OperandsByName operandsOf(const auto&)
{
    return {};
}

/// Blank if the scene has none.
std::string inputCalled(std::string_view name, const View& view)
{
    return std::visit([](const auto& inputs) { return operandsOf(inputs); }, view)[name];
}

} // namespace

std::string operandMeant(const std::string& word, const View& view)
{
    if (!examples.contains(word)) {
        return word;
    }
    std::string input = inputCalled(word, view);
    if (isBlank(input)) {
        throw InputError(phrase("This scene has no %1 of its own; write one in its place.", word));
    }
    return input;
}

std::optional<std::string> operandOnOffer(std::string_view name, const View& view)
{
    if (examples.contains(name)) {
        return isBlank(inputCalled(name, view)) ? examples.at(name) : std::string(name);
    }
    const auto* benchmark = std::get_if<BenchmarkView>(&view);
    return benchmark != nullptr && benchmark->results ? std::optional(benchmark->results->rows.back().name)
                                                      : std::nullopt;
}

} // namespace expound
