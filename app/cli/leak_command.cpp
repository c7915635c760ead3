#include "app/cli/shared_options.h"
#include "app/cli/terminal_progress.h"
#include "engine/labs/leakage/defence_table.h"
#include "engine/labs/leakage/outcome.h"
#include "engine/power/core/named.h"
#include "engine/power/core/number_parser.h"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>

#include <cmath>

namespace expound::cli {

namespace {

/// "spa, timing or cpa"
std::string idsOf(const std::vector<const Analysis*>& listed)
{
    std::string ids;
    for (const Analysis* analysis : listed) {
        ids += ids.empty() ? "" : analysis == listed.back() ? " or " : ", ";
        ids += analysis->id;
    }
    return ids;
}

/// "by default 128 for spa, 64 for timing"
template <class Number>
std::string defaultsOf(Number Analysis::* usual)
{
    std::vector<Text> parts;
    for (const Analysis* analysis : analyses()) {
        parts.emplace_back(fmt::format("{} for {}", analysis->*usual, analysis->id));
    }
    return "by default " + joined(parts, ", ").plain();
}

std::vector<const Analysis*> analysesThatRealign()
{
    std::vector<const Analysis*> all = analyses();
    std::erase_if(all, [](const Analysis* analysis) { return analysis->realigning == Realigning::Never; });
    return all;
}

Experiment experimentOf(const Analysis& analysis, const Arguments& arguments)
{
    Experiment experiment(analysis);
    experiment.method = methodOf(arguments, experiment.method);
    experiment.bits = arguments.number("--bits", leastSecretBits, mostSecretBits).value_or(experiment.bits);
    experiment.traces = arguments.number("--traces", 1, Experiment::mostTraces).value_or(experiment.traces);
    if (const auto noise = arguments.value("--noise")) {
        experiment.noise = parseDecimalBetween(*noise, formula("--noise"), 0, Experiment::mostNoise);
    }
    for (const std::string& name : arguments.all("--defence")) {
        experiment.defences.*findNamed(defences(), &DefenceInfo::id, name, phrase("defence")).isOn = true;
    }
    experiment.alignment =
        arguments.has("--realign") ? TraceAlignment::Realigned : TraceAlignment::AsRecorded;
    experiment.seed = arguments.seed().value_or(freshSeed());
    return experiment;
}

void printTable(const Arguments& arguments, const Format& format)
{
    const DefenceTable table =
        DefenceTable::run(arguments.seed().value_or(freshSeed()), TerminalProgress().progress());
    Json rows = Json::array();
    for (int row = 0; row < DefenceTable::rowCount(); ++row) {
        rows.push_back({{"defence", DefenceTable::idOfRow(row)}});
        for (int column = 0; const Analysis* analysis : DefenceTable::columns()) {
            const DefenceTable::Cell& cell = *table.cellAt(row, column++);
            rows.back()[std::string(analysis->id)] = cell.applies ? Json(cell.keysFound) : Json();
        }
    }
    print(format, {{"kind", "simulated"}, {"keys", DefenceTable::keysPerCell}, {"rows", rows}},
          table.table());
}

void runLeakCommand(const Arguments& arguments, const Format& format)
{
    const std::string& name =
        arguments.onlyOperand(phrase("leak takes the name of one analysis: %1.", idsOf(analyses())));
    if (boost::iequals(name, "table")) {
        return printTable(arguments, format);
    }
    const Experiment experiment = experimentOf(findAnalysis(name), arguments);
    const auto outcome = runExperiment(experiment, TerminalProgress().progress());

    Json json{{"kind", "simulated"},
              {"method", outcome->method().text()},
              {"seed", std::to_string(experiment.seed)},
              {"traces", experiment.traces}};
    for (const RecordField& field : outcome->record()) {
        json[std::string(field.key)] = std::visit([](const auto& value) { return Json(value); }, field.value);
    }
    json["time_cost"] = std::round(outcome->timeCost() * 1000) / 1000;

    Table table = fieldTable(json, format);
    table.notes = {
        joined({formula("%1.", outcome->headline()), outcome->result(), outcome->explanation()}, " ")};
    print(format, json, table);
}

} // namespace

Command leakCommand()
{
    return {
        .name = "leak",
        .description = "Analyse what a simulated device leaks, on a key that it makes",
        .operands = idsOf(analyses()) + "; or table, for every defence against those that look for the key",
        .options = {methodOption,
                    {"--bits", "K",
                     "The secret's length, from 4 to 4096; " + defaultsOf(&Analysis::usualBits)},
                    {"--traces", "N",
                     "The runs, or those of each group; " + defaultsOf(&Analysis::usualTraces)},
                    {"--noise", "X",
                     "σ of a power sample, or of a run's time; " + defaultsOf(&Analysis::usualNoise)},
                    {"--defence", "NAME", "random-delay, constant-time, base-blinding or exponent-blinding",
                     Repeats::Yes},
                    {"--realign", "",
                     "For " + idsOf(analysesThatRealign()) + ": find the bursts and line them up first"},
                    {"--seed", "N", "Repeats a run exactly"}},
        .run = runLeakCommand,
    };
}

} // namespace expound::cli
