#include "app/cli/shared_options.h"
#include "app/cli/terminal_progress.h"
#include "engine/labs/compare/mean_cost.h"
#include "engine/power/core/limits.h"
#include "engine/power/core/number_parser.h"
#include "engine/power/problem/problem.h"

#include <cmath>

namespace expound::cli {

namespace {

/// A whole count stays a JSON integer.
Json countOf(double count)
{
    return count == std::floor(count) ? Json(static_cast<long long>(count))
                                      : Json(std::round(count * 1e4) / 1e4);
}

void printRows(const std::vector<MethodCost>& rows, double squareCost, const Format& format)
{
    Json json{{"kind", "counted"}, {"square_cost", squareCost}};
    for (const MethodCost& row : rows) {
        json["rows"].push_back({{"method", row.method.text()},
                                {"squarings", countOf(row.squarings)},
                                {"multiplications", countOf(row.multiplications)},
                                {"cost", countOf(row.cost(squareCost))},
                                {"table_entries", countOf(row.tableEntries)},
                                {"depth", countOf(row.depth)},
                                {"winner", isWinner(row, rows, squareCost)}});
    }
    print(format, json, comparisonTable(rows, squareCost));
}

std::vector<MethodCost> costsFor(const std::vector<MethodSpec>& specs, const Integer& exponent)
{
    TerminalProgress terminal;
    const Progress progress = terminal.progress();
    std::vector<MethodCost> rows;
    for (const MethodSpec& spec : specs) {
        progress.report(static_cast<double>(rows.size()) / static_cast<double>(specs.size()));
        const MethodSpec tuned = spec.tunedFor(bitLength(exponent));
        rows.push_back(costOf(tuned, planOrExplain(tuned, {exponent})));
    }
    return rows;
}

std::vector<MethodCost> meansWithinBudget(const std::vector<MethodSpec>& specs, const ExponentSample& sample,
                                          double seconds)
{
    try {
        return meanCostsOf(specs, sample, seconds, TerminalProgress().progress());
    } catch (const MeansTooSlow& slow) {
        throw InputError(phrase("%1 Take fewer with --samples %2, or wait with --seconds %3.", slow.message(),
                                slow.affordableCount(), std::llround(2 * slow.seconds() + 1)));
    }
}

void runCompareCommand(const Arguments& arguments, const Format& format)
{
    const std::optional<int> bits = arguments.number("--bits", 1, limits::numberBits);
    if (arguments.operands.size() != (bits ? 0 : 1)) {
        throw InputError(phrase("compare takes either one exponent, or --bits K for means."));
    }
    const Integer exponent =
        bits ? powerOfTwo(*bits) - 1 : parseOperand(arguments.operands.front(), Culprit::Exponent);
    const double squareCost = parseDecimalBetween(arguments.value("--square-cost").value_or("1"),
                                                  formula("--square-cost"), leastSquareCost, mostSquareCost);
    const Seed seed = arguments.seed().value_or(1);
    const std::optional<int> samples = arguments.number("--samples", 1, ExponentSample::mostCount);
    const std::optional<std::string> typedSeconds = arguments.value("--seconds");
    if (!bits && (samples || typedSeconds)) {
        throw InputError(
            phrase("--samples and --seconds are for means; give --bits K in place of the exponent."));
    }
    const double seconds = typedSeconds
                               ? parseDecimalBetween(*typedSeconds, formula("--seconds"), 0.01, 86'400)
                               : usualSecondsForMeans;

    std::vector<MethodSpec> specs;
    for (const std::string& typed : arguments.all("--method")) {
        specs.push_back(parseMethodSpec(typed));
    }
    if (specs.empty()) {
        specs = methodsToCompare(abs(exponent) <= (bits ? 1 << 12 : limits::planOperations));
    }

    printRows(bits ? meansWithinBudget(specs, {*bits, seed, samples}, seconds) : costsFor(specs, exponent),
              squareCost, format);
}

} // namespace

Command compareCommand()
{
    return {
        .name = "compare",
        .description = "Count what each method takes, for one exponent or on average",
        .operands = "E",
        .options = {{"--bits", "K", "In place of E: means over exponents of exactly K bits"},
                    {"--method", "SPEC", "A method in place of the whole catalogue", Repeats::Yes},
                    {"--square-cost", "X", "A squaring's cost in multiplications; 1 by default"},
                    {"--samples", "N",
                     "The most exponents in a mean; by default all up to 12 bits, and else 1000"},
                    {"--seconds", "T", "Refuse means that would take longer; 30 by default"},
                    {"--seed", "N", "Chooses the exponents of a mean; 1 by default"}},
        .run = runCompareCommand,
    };
}

} // namespace expound::cli
