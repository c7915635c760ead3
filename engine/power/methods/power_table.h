#pragma once

#include "engine/power/methods/parameter.h"
#include "engine/power/plan/plan_builder.h"

#include <vector>

namespace expound {

/// At index v, the register that holds g^v, or `nowhere`.
using PowerTable = std::vector<Register>;

/// g², g³, …, g^(m−1), or just those that the plan's windows read.
PowerTable buildEveryPower(PlanBuilder& plan, int m, TablePolicy policy);

/// g³, g⁵, …, g^(2^width − 1), or just the odd parts of the plan's windows.
PowerTable buildOddPowers(PlanBuilder& plan, int width, TablePolicy policy);

/// "T[1] = g; T[2] ← g²", with which a full table of odd powers begins.
extern const Line squareForOddPowers;

Text stepToNextOddPower(const Occasion& now);

/// Whether the exponent reads an entry.
Text useOfEntry(const Integer& entry, bool isRead);

constexpr int everyPowerCost(int m)
{
    return m - 2;
}
constexpr int oddPowersCost(int width)
{
    return width == 1 ? 0 : 1 << (width - 1);
}

} // namespace expound
