#include "app/cli/shared_options.h"
#include "app/cli/terminal_progress.h"
#include "engine/labs/compare/sweep.h"
#include "engine/power/core/limits.h"
#include "engine/power/core/number_parser.h"
#include "engine/power/problem/problem.h"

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

    std::vector<MethodSpec> specs;
    for (const std::string& typed : arguments.all("--method")) {
        specs.push_back(parseMethodSpec(typed));
    }
    if (specs.empty()) {
        specs = methodsToCompare(abs(exponent) <= (bits ? 1 << 12 : limits::planOperations));
    }

    std::vector<MethodCost> rows;
    {
        TerminalProgress terminal;
        const Progress progress = terminal.progress();
        for (const double share = 1.0 / static_cast<double>(specs.size()); const MethodSpec& spec : specs) {
            const double done = share * static_cast<double>(rows.size());
            const MethodSpec tuned = spec.tunedFor(bitLength(exponent));
            rows.push_back(bits ? meanCostOf(tuned, *bits, seed, progress.part(done, done + share))
                                : costOf(tuned, planOrExplain(tuned, {exponent})));
        }
    }
    printRows(rows, squareCost, format);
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
                    {"--seed", "N", "Chooses the exponents of a mean; 1 by default"}},
        .run = runCompareCommand,
    };
}

} // namespace expound::cli
