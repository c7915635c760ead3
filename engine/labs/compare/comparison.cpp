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
