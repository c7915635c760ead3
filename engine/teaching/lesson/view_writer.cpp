#include "engine/teaching/lesson/results_json.h"
#include "engine/teaching/lesson/view_json.h"
#include "engine/teaching/lesson/view_names.h"

#include <boost/algorithm/hex.hpp>

namespace expound {

namespace {

using Json = nlohmann::ordered_json;

/// Without the fields that are empty or false.
Json tidy(Json json)
{
    for (auto field = json.begin(); field != json.end();) {
        field = field->empty() || *field == "" || *field == false ? json.erase(field) : std::next(field);
    }
    return json;
}

template <class Items, class Write>
Json listOf(const Items& items, Write write)
{
    Json list = Json::array();
    std::ranges::transform(items, std::back_inserter(list), write);
    return list;
}

std::string digitsOf(const Integer& number)
{
    return number.str();
}

Json jsonOf(const ExploreView& view)
{
    const Example& example = view.example;
    return {
        {"base", example.base},
        {"exponent", example.exponent},
        {"modulus", example.modulus},
        {"method", example.method},
        {"backend", example.backend},
        {"times", listOf(example.times,
                         [](const auto& power) { return Json{{"base", power[0]}, {"exponent", power[1]}}; })},
        {"predict", view.prediction ? infoOf(*view.prediction).id : ""},
        {"all_steps", view.showsAllSteps},
        {"power", view.showsPower},
        {"idea", view.showsIdea}};
}

Json jsonOf(const CompareView& view)
{
    return {{"exponent", view.exponent},
            {"methods", listOf(view.methods, &MethodSpec::text)},
            {"square_cost", view.squareCost},
            {"key_bits", view.keyBits},
            {"sweep_as_table", view.showsSweepAsTable}};
}

Json jsonOf(const ChainsView& view)
{
    return {{"exponent", view.exponent},
            {"strategy", view.strategy->id},
            {"seconds", view.seconds},
            {"own_chain", view.ownChain ? writeChain(*view.ownChain) : ""},
            {"found_chain", view.foundChain.empty() ? "" : writeChain(view.foundChain)}};
}

Json jsonOf(const BenchmarkView& view)
{
    const StudySettings& settings = view.settings;
    return {{"study", view.study->id},
            {"bits", settings.sizes},
            {"methods", listOf(settings.methods, &MethodSpec::text)},
            {"backend", settings.backend != nullptr ? settings.backend->id : ""},
            {"seconds", settings.seconds ? Json(*settings.seconds) : Json()},
            {"exponent", settings.exponent ? settings.exponent->str() : ""},
            {"shown_bits", view.shownBits},
            {"results", view.results ? resultsJson(*view.results) : Json()}};
}

Json jsonOf(const LeakageView& view)
{
    const Experiment& experiment = view.experiment;
    auto chosen = defences() | std::views::filter([&](const DefenceInfo& defence) {
                      return experiment.defences.*defence.isOn;
                  });
    return {{"analysis", experiment.analysis->id},
            {"method", experiment.method.text()},
            {"second_method", view.secondMethod ? view.secondMethod->text() : ""},
            {"bits", experiment.secret ? Json() : Json(experiment.bits)},
            {"traces", experiment.traces},
            {"noise", experiment.noise},
            {"defences", listOf(std::vector(chosen.begin(), chosen.end()), &DefenceInfo::id)},
            {"realign", experiment.alignment == TraceAlignment::Realigned},
            {"digit", experiment.shownDigit ? Json(*experiment.shownDigit) : Json()},
            {"seed", std::to_string(experiment.seed)},
            {"hide_labels", !view.showsLabels},
            {"hide_key", view.hidesKey}};
}

Json keyJson(const TypedKey& key)
{
    return {{"variant", infoOf(key.variant).id}, {"p", key.p}, {"q", key.q}, {"e", key.e}};
}

Json keyJson(const RsaKey& key)
{
    return tidy({{"variant", infoOf(key.variant).id},
                 {"n", key.n.str()},
                 {"e", key.e.str()},
                 {"d", key.isPrivate() ? key.d.str() : ""},
                 {"primes", listOf(key.primes, digitsOf)}});
}

Json jsonOf(const RsaView& view)
{
    return {{"key", std::visit([](const auto& key) { return keyJson(key); }, view.key)},
            {"d_modulo", totientNames[static_cast<int>(view.totient)]},
            {"task", taskNames[static_cast<int>(view.task)]},
            {"given_as", messageKindNames[static_cast<int>(view.messageKind)]},
            {"message", view.messageKind == MessageKind::File ? boost::algorithm::hex_lower(view.message)
                                                              : view.message},
            {"padding", paddingNames[static_cast<int>(view.scheme.padding)]},
            {"hash", view.scheme.hash},
            {"wrong_key", view.usesWrongKey}};
}

Json jsonOf(const ArithmeticView& view)
{
    return {{"topic", view.topic->id},
            {"operands", view.operands},
            {"bases", view.bases},
            {"radix", view.radix},
            {"seed", view.seed == 1 ? "" : std::to_string(view.seed)}};
}

Json jsonOf(const WordsView&)
{
    return Json::object();
}

} // namespace

Json viewJson(const View& view)
{
    return tidy(std::visit([](const auto& inputs) { return jsonOf(inputs); }, view));
}

} // namespace expound
