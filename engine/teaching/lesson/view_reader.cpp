#include "engine/labs/compare/comparison.h"
#include "engine/power/core/limits.h"
#include "engine/teaching/lesson/results_json.h"
#include "engine/teaching/lesson/view_json.h"
#include "engine/teaching/lesson/view_names.h"

#include <boost/algorithm/hex.hpp>

namespace expound {

namespace {

constexpr int mostMethods = 256;

/// The text as it was typed, once `parse` has taken it.
template <class Parse>
std::string typed(const JsonPlace& place, const Parse& parse)
{
    place.parsed(parse);
    return place.text();
}

template <class Parse>
std::string typedOrBlank(const JsonPlace& inputs, const char* name, const Parse& parse)
{
    return isBlank(inputs.textOr(name)) ? inputs.textOr(name) : typed(inputs[name], parse);
}

Integer anyNumber(std::string_view text)
{
    return parseNumber(text);
}

template <class Enumeration, class Names>
Enumeration enumerated(const JsonPlace& inputs, const char* name, const Names& names)
{
    return static_cast<Enumeration>(
        inputs.has(name) ? &inputs[name].among(names, std::identity()) - names.data() : 0);
}

std::vector<MethodSpec> methodsIn(const std::vector<JsonPlace>& items)
{
    std::vector<MethodSpec> methods;
    for (const JsonPlace& item : items) {
        methods.push_back(item.parsed(parseMethodSpec));
    }
    return methods;
}

const Backend* backendIn(const JsonPlace& inputs)
{
    return inputs.has("backend") ? &inputs["backend"].among(backends(), &Backend::id) : nullptr;
}

Seed seedIn(const JsonPlace& inputs)
{
    return inputs.has("seed") ? inputs["seed"].parsed(parseSeed) : 1;
}

View readExplore(const JsonPlace& inputs)
{
    inputs.allowOnly({"base", "exponent", "modulus", "method", "backend", "times", "predict", "all_steps",
                      "power", "idea"});
    const std::string modulus = typedOrBlank(inputs, "modulus", anyNumber);
    Example example{
        .base = isBlank(modulus) ? typedOrBlank(inputs, "base", anyNumber) : typed(inputs["base"], anyNumber),
        .exponent = typed(inputs["exponent"], anyNumber),
        .modulus = modulus,
        .method = typed(inputs["method"], parseMethodSpec),
        .backend = std::string(inputs.has("backend") ? backendIn(inputs)->id : ""),
    };
    for (const JsonPlace& power :
         inputs.itemsOr("times", parseMethodSpec(example.method).method().mostBases - 1)) {
        power.allowOnly({"base", "exponent"});
        example.times.push_back({typed(power["base"], anyNumber), typed(power["exponent"], anyNumber)});
    }
    return ExploreView{
        .example = example,
        .prediction =
            inputs.has("predict")
                ? std::optional(inputs["predict"].among(predictions(), &PredictionInfo::id).prediction)
                : std::nullopt,
        .showsAllSteps = inputs.flagOr("all_steps", false),
        .showsPower = inputs.flagOr("power", false),
        .showsIdea = inputs.flagOr("idea", false),
    };
}

View readCompare(const JsonPlace& inputs)
{
    inputs.allowOnly({"exponent", "methods", "square_cost", "key_bits", "sweep_as_table"});
    return CompareView{
        .exponent = typed(inputs["exponent"], anyNumber),
        .methods = methodsIn(inputs["methods"].items(1, mostMethods)),
        .squareCost = typedOrBlank(inputs, "square_cost", parseSquareCost),
        .keyBits = inputs.wholeOr("key_bits", CompareView().keyBits, leastKeyBits, mostKeyBits),
        .showsSweepAsTable = inputs.flagOr("sweep_as_table", false),
    };
}

View readChains(const JsonPlace& inputs)
{
    inputs.allowOnly({"exponent", "strategy", "seconds", "own_chain", "found_chain"});
    ChainsView view{.exponent = typed(inputs["exponent"], anyNumber), .seconds = inputs.textOr("seconds")};
    if (inputs.has("strategy")) {
        view.strategy = &inputs["strategy"].among(chainStrategies(), &ChainStrategy::id);
    }
    if (inputs.has("own_chain")) {
        view.ownChain = inputs["own_chain"].parsed(parseChain);
    }
    if (inputs.has("found_chain")) {
        view.foundChain = inputs["found_chain"].parsed(parseChain);
        if (view.foundChain.back() != inputs["exponent"].number()) {
            inputs["found_chain"].refuse(phrase("The chain does not end at the exponent."));
        }
    }
    return view;
}

View readBenchmark(const JsonPlace& inputs)
{
    inputs.allowOnly({"study", "bits", "methods", "backend", "seconds", "exponent", "shown_bits", "results"});
    BenchmarkView view{
        .study = inputs["study"].among(studies(), &Study::id),
        .settings = {.methods = methodsIn(inputs.itemsOr("methods", mostMethods)),
                     .backend = backendIn(inputs)},
        .shownBits = inputs.wholeOr("shown_bits", BenchmarkView().shownBits, leastKeyBits, mostKeyBits),
    };
    for (const JsonPlace& bits : inputs.itemsOr("bits", std::ssize(StudySettings::offeredSizes))) {
        view.settings.sizes.push_back(bits.whole(leastTimedKeyBits, mostKeyBits));
        if (std::ranges::count(StudySettings::offeredSizes, view.settings.sizes.back()) == 0) {
            bits.refuse(phrase(
                "The sizes on offer are %1.",
                joined({StudySettings::offeredSizes.begin(), StudySettings::offeredSizes.end()}, ", ")));
        }
    }
    if (inputs.has("seconds")) {
        view.settings.seconds =
            inputs["seconds"].real(StudySettings::leastSeconds, StudySettings::mostSeconds);
    }
    if (inputs.has("exponent")) {
        view.settings.exponent = inputs["exponent"].number();
    }
    if (inputs.has("results")) {
        view.results = std::make_shared<const Report>(readResults(inputs["results"], *view.study));
    }
    return view;
}

View readLeakage(const JsonPlace& inputs)
{
    inputs.allowOnly({"analysis", "method", "second_method", "bits", "traces", "noise", "defences", "realign",
                      "digit", "seed", "hide_labels", "hide_key"});
    Experiment experiment(*inputs["analysis"].among(analyses(), &Analysis::id));
    experiment.method = inputs["method"].parsed(parseMethodSpec);
    if (!inputs.has("bits")) {
        experiment.secret = classroomSecret;
    }
    experiment.bits = inputs.wholeOr("bits", bitLength(classroomSecret), leastSecretBits, mostSecretBits);
    experiment.traces = inputs.wholeOr("traces", experiment.traces, 1, Experiment::mostTraces);
    experiment.noise =
        inputs.has("noise") ? inputs["noise"].real(0, Experiment::mostNoise) : experiment.noise;
    for (const JsonPlace& defence : inputs.itemsOr("defences", static_cast<int>(defences().size()))) {
        experiment.defences.*defence.among(defences(), &DefenceInfo::id).isOn = true;
    }
    experiment.alignment =
        inputs.flagOr("realign", false) ? TraceAlignment::Realigned : TraceAlignment::AsRecorded;
    if (inputs.has("digit")) {
        experiment.shownDigit = inputs["digit"].whole(0, mostSecretBits);
    }
    experiment.seed = seedIn(inputs);
    return LeakageView{
        .experiment = experiment,
        .secondMethod = inputs.has("second_method")
                            ? std::optional(inputs["second_method"].parsed(parseMethodSpec))
                            : std::nullopt,
        .showsLabels = !inputs.flagOr("hide_labels", false),
        .hidesKey = inputs.flagOr("hide_key", false),
    };
}

std::variant<TypedKey, RsaKey> readKey(const JsonPlace& place)
{
    const Variant variant =
        place.has("variant") ? place["variant"].among(variants(), &VariantInfo::id).variant : Variant::Crt;
    if (!place.has("n")) {
        place.allowOnly({"variant", "p", "q", "e"});
        if (!canBeMadeFromTwoPrimes(variant)) {
            place["variant"].refuse(phrase("This variant needs a whole key, with n, e, d and primes."));
        }
        return TypedKey{typed(place["p"], anyNumber), typed(place["q"], anyNumber),
                        typed(place["e"], anyNumber), variant};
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

View readRsa(const JsonPlace& inputs)
{
    inputs.allowOnly({"key", "d_modulo", "task", "given_as", "message", "padding", "hash", "wrong_key"});
    const auto kind = enumerated<MessageKind>(inputs, "given_as", messageKindNames);
    return RsaView{
        .key = readKey(inputs["key"]),
        .totient = enumerated<Totient>(inputs, "d_modulo", totientNames),
        .task = enumerated<Task>(inputs, "task", taskNames),
        .messageKind = kind,
        .message = kind == MessageKind::Number                          ? typed(inputs["message"], anyNumber)
                   : kind == MessageKind::File && inputs.has("message") ? inputs["message"].parsed(bytesOfHex)
                                                                        : inputs.textOr("message"),
        .scheme = {enumerated<Padding>(inputs, "padding", paddingNames),
                   inputs.has("hash") ? inputs["hash"].among(hashNames, std::identity())
                                      : PaddingScheme().hash},
        .usesWrongKey = inputs.flagOr("wrong_key", false),
    };
}

View readArithmetic(const JsonPlace& inputs)
{
    inputs.allowOnly({"topic", "operands", "bases", "radix", "seed"});
    ArithmeticView view{.topic = &inputs["topic"].among(topics(), &Topic::id),
                        .bases = inputs.textOr("bases"),
                        .radix = typedOrBlank(inputs, "radix", parseRadix),
                        .seed = seedIn(inputs)};
    const auto count = static_cast<int>(view.topic->operands.size());
    for (const JsonPlace& operand : inputs["operands"].items(count, count)) {
        view.operands.push_back(typed(operand, anyNumber));
    }
    return view;
}

View readWords(const JsonPlace& inputs)
{
    inputs.allowOnly({});
    return WordsView();
}

} // namespace

View readView(const JsonPlace& inputs, std::size_t pageIndex)
{
    constexpr std::array readers{readExplore, readCompare, readChains,     readBenchmark,
                                 readLeakage, readRsa,     readArithmetic, readWords};
    static_assert(readers.size() == std::variant_size_v<View>);
    return readers[pageIndex](inputs);
}

} // namespace expound
