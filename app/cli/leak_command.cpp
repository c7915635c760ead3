#include "app/cli/shared_options.h"
#include "app/cli/terminal_progress.h"
#include "engine/labs/leakage/defence_table.h"
#include "engine/labs/leakage/explanation.h"
#include "engine/power/core/named.h"
#include "engine/power/core/number_parser.h"

#include <boost/algorithm/string/predicate.hpp>

namespace expound::cli {

namespace {

Experiment experimentOf(const AnalysisInfo& info, const Arguments& arguments)
{
    Experiment experiment(info.analysis);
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
        rows.push_back({{"defence", table.table().row(row).front().plain()}});
        for (int column = 0; const Analysis analysis : DefenceTable::columns) {
            rows.back()[std::string(infoOf(analysis).id)] = table.cellAt(row, column++)->keysFound;
        }
    }
    print(format, {{"kind", "simulated"}, {"keys", DefenceTable::keysPerCell}, {"rows", rows}},
          table.table());
}

void runLeakCommand(const Arguments& arguments, const Format& format)
{
    const std::string& name =
        arguments.onlyOperand(phrase("leak takes the name of one analysis: spa, timing, cpa or ttest."));
    if (boost::iequals(name, "table")) {
        return printTable(arguments, format);
    }
    const Experiment experiment =
        experimentOf(findNamed(analyses(), &AnalysisInfo::id, name, phrase("analysis")), arguments);
    const Outcome outcome = runExperiment(experiment, TerminalProgress().progress());

    Json json{{"kind", "simulated"},
              {"method", outcome.method.text()},
              {"seed", std::to_string(experiment.seed)},
              {"traces", experiment.traces}};
    if (experiment.analysis == Analysis::TTest) {
        json["max_t"] = std::round(outcome.tTest.maxT() * 100) / 100;
        json["confirmed_samples"] = outcome.tTest.confirmedSamples();
    } else {
        json.update({{"secret", outcome.secret},
                     {"recovered", outcome.recovered},
                     {"bits", outcome.secret.size()},
                     {"correct_bits", outcome.correctBits()},
                     {"right_prefix", outcome.rightPrefix()},
                     {"decrypts", outcome.decrypts}});
    }
    json["time_cost"] = std::round(outcome.timeCost * 1000) / 1000;

    Table table = fieldTable(json, format);
    table.notes = {joined({formula("%1.", headlineOf(experiment, outcome)), resultOf(experiment, outcome),
                           explanationOf(experiment, outcome)},
                          " ")};
    print(format, json, table);
}

} // namespace

Command leakCommand()
{
    return {
        .name = "leak",
        .description = "Analyse what a simulated device leaks, on a key that it makes",
        .operands = "spa, timing, cpa or ttest; or table, for every defence against the first three",
        .options = {methodOption,
                    {"--bits", "K", "The secret's length, from 4 to 4096; 128 by default, and 64 for timing"},
                    {"--traces", "N",
                     "20000 for timing by default, and 200 for cpa and for each group of ttest"},
                    {"--noise", "X",
                     "σ of a power sample, 2 by default; for timing, σ of a run's time, 10 by default"},
                    {"--defence", "NAME", "random-delay, constant-time, base-blinding or exponent-blinding",
                     Repeats::Yes},
                    {"--realign", "", "For cpa: find the bursts and line them up first"},
                    {"--seed", "N", "Repeats a run exactly"}},
        .run = runLeakCommand,
    };
}

} // namespace expound::cli
