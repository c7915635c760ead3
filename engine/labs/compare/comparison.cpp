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

    const auto ties =
        std::ranges::count_if(rows, [&](const MethodCost& row) { return isWinner(row, rows, squareCost); }) -
        1;
    const double cost = winner.cost(squareCost);
    const MethodCost& first = rows.front();
    return joined(
        {phrase("%1 costs least, %2 in all: %3 S and %4 M.", labelOf(winner.method), countText(cost),
                countText(winner.squarings), countText(winner.multiplications)),
         squareCost != 1 ? phrase("Each S counts as %1 M.", fixed(squareCost, 2)) : Text(),
         isWinner(first, rows, squareCost)
             ? Text()
             : phrase("That is %1 less than %2.", countText(first.cost(squareCost) - cost),
                      labelOf(first.method)),
         ties > 0 ? plural(ties, "%1 other row costs the same.", "%1 other rows cost the same.") : Text(),
         winner.method.method().keepsStore ? phrase("The powers that it stores beforehand are not included.")
                                           : Text()},
        " ");
}

Text depthVerdict(const std::vector<MethodCost>& rows)
{
    const MethodCost& shallowest = *std::ranges::min_element(rows, {}, &MethodCost::depth);
    return phrase(
        "If operations that need not wait for each other ran at once, %1 would end first, at depth %2.",
        labelOf(shallowest.method), countText(shallowest.depth));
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
    table.notes = {phrase("Counted. S is a squaring, M a multiplication."),
                   comparisonVerdict(rows, squareCost), depthVerdict(rows)};
    return table;
}

} // namespace expound
