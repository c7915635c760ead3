#pragma once

#include "engine/labs/report/table.h"
#include "engine/power/core/random.h"
#include "engine/power/methods/method.h"
#include "engine/power/plan/counts.h"

namespace expound {

inline constexpr double leastSquareCost = 0;
inline constexpr double mostSquareCost = 100;

/// 1 if nothing is typed. Throws InputError.
double parseSquareCost(std::string_view typed);

/// What one method takes, for one exponent or on average. A fixed base's store is left out.
struct MethodCost {
    /// With every parameter set.
    MethodSpec method;
    double squarings = 0;
    double multiplications = 0;
    double tableEntries = 0;
    /// The steps on the longest path, which no number of multipliers can shorten.
    double depth = 0;

    double cost(double squareCost) const { return squareCost * squarings + multiplications; }
};

MethodCost costOf(const MethodSpec& tuned, const Plan& plan);

/// Every method for one power of a base that changes, at its best parameter.
std::vector<MethodSpec> methodsToCompare(bool withNaive);

/// Every row that ties for the least cost is marked.
Table comparisonTable(const std::vector<MethodCost>& rows, double squareCost);

/// Names the winner, what its cost is made of, and what it saves over the first row.
Text comparisonVerdict(const std::vector<MethodCost>& rows, double squareCost);
/// Names the row of least depth, and says what that is good for.
Text depthVerdict(const std::vector<MethodCost>& rows);
bool isWinner(const MethodCost& row, const std::vector<MethodCost>& rows, double squareCost);

/// Whole if it is, and else with one decimal.
Text countText(double count);

} // namespace expound
