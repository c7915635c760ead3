#include "engine/labs/compare/comparison.h"

#include "engine/power/core/number_parser.h"
#include "engine/power/core/quantity.h"
#include "engine/power/methods/catalogue.h"

#include <cmath>

namespace expound {

double parseSquareCost(std::string_view typed)
{
    return isBlank(typed)
               ? 1
               : parseDecimalBetween(typed, phrase("A squaring's cost"), leastSquareCost, mostSquareCost);
}

MethodCost costOf(const MethodSpec& tuned, const Plan& plan)
{
    const Counts counts = countOperations(plan).all();
    return {tuned, static_cast<double>(counts.squarings), static_cast<double>(counts.multiplications),
            static_cast<double>(countTableEntries(plan)), static_cast<double>(depthOf(plan))};
}

std::vector<MethodSpec> methodsToCompare(bool withNaive)
{
    std::vector<MethodSpec> specs;
    for (const Method* method : catalogue()) {
        if (method->servesAnyPower() && (withNaive || method->growth == Growth::WithLength)) {
            specs.emplace_back(*method);
        }
    }
    return specs;
}

void forEachSampledPlan(const MethodSpec& tuned, int bits, Seed seed, const Progress& progress,
                        const std::function<void(const Plan&)>& visit)
{
    constexpr int mostBitsForAll = 12;
    const int count = bits <= mostBitsForAll ? 1 << (bits - 1) : 1000;
    Random random(seed);
    for (int i = 0; i < count; ++i) {
        progress.report(static_cast<double>(i) / count);
        visit(tuned.plan(bits <= mostBitsForAll ? Integer(count + i) : random.exactBits(bits),
                         {progress.stop}));
    }
}

MethodCost meanCostOf(const MethodSpec& method, int bits, Seed seed, const Progress& progress)
{
    constexpr std::array fields{&MethodCost::squarings, &MethodCost::multiplications,
                                &MethodCost::tableEntries, &MethodCost::depth};
    MethodCost mean{method.tunedFor(bits)};
    int count = 0;
    forEachSampledPlan(mean.method, bits, seed, progress, [&](const Plan& plan) {
        const MethodCost one = costOf(mean.method, plan);
        for (const auto field : fields) {
            mean.*field += one.*field;
        }
        ++count;
    });
    for (const auto field : fields) {
        mean.*field /= count;
    }
    return mean;
}

Text countText(double count)
{
    return fixed(count, std::abs(count - std::round(count)) < 1e-9 ? 0 : 1);
}

bool isWinner(const MethodCost& row, const std::vector<MethodCost>& rows, double squareCost)
{
    return std::ranges::none_of(
        rows, [&](const MethodCost& other) { return other.cost(squareCost) < row.cost(squareCost) - 1e-9; });
}

Text comparisonVerdict(const std::vector<MethodCost>& rows, double squareCost)
{
    const MethodCost& winner = *std::ranges::min_element(
        rows, {}, [squareCost](const MethodCost& row) { return row.cost(squareCost); });
    const MethodCost& shallowest = *std::ranges::min_element(rows, {}, &MethodCost::depth);
    const auto ties =
        std::ranges::count_if(rows, [&](const MethodCost& row) { return isWinner(row, rows, squareCost); }) -
        1;
    return joined(
        {phrase("%1 costs least, %2 (counted).", labelOf(winner.method), countText(winner.cost(squareCost))),
         ties > 0 ? plural(ties, "%1 other ties.", "%1 others tie.") : Text(),
         winner.method.method().keepsStore ? phrase("Its store is counted apart.") : Text(),
         phrase("With multipliers to spare, %1 ends first, at depth %2.", labelOf(shallowest.method),
                countText(shallowest.depth))},
        " ");
}

Table comparisonTable(const std::vector<MethodCost>& rows, double squareCost)
{
    std::vector<Row> cells;
    for (const MethodCost& row : rows) {
        cells.push_back({row.method.text(), countText(row.squarings), countText(row.multiplications),
                         countText(row.cost(squareCost)), countText(row.tableEntries), countText(row.depth),
                         isWinner(row, rows, squareCost) ? phrase("yes") : Text()});
    }
    std::vector<Column> columns{{formula("method")}};
    for (const char* key : {"squarings", "multiplications", "cost", "table_entries", "depth", "winner"}) {
        columns.push_back({std::string(key), Alignment::Right});
    }
    Table table = tableOf(columns, cells);
    table.notes = {comparisonVerdict(rows, squareCost)};
    return table;
}

} // namespace expound
