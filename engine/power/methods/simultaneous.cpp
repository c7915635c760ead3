#include "engine/power/methods/power_table.h"
#include "engine/power/methods/scan.h"

#include <bit>

namespace expound {

namespace {

const Line subsetProduct{0, phrase("for each set s of bases: T[s] ← T[s − i] · g_{i}"), [](const Occasion&) {
                             return phrase("The table holds the product of each set of bases, so that any "
                                           "column of bits takes one multiplication.");
                         }};
const Line loadFirstColumn{
    0, phrase("C ← T[top column]"), [](const Occasion&) {
        return phrase("C starts as the product of the bases that have a 1 in the top column, for free.");
    }};
const Line allZero{0, phrase("all exponents are 0, so C ← 1"),
                   [](const Occasion&) { return phrase("Any number to the power 0 is 1."); }};
const Line furtherColumns{0, phrase("for each further column s:")};
const Line squareAll{
    1, formula("C ← C^{2}"), [](const Occasion&) {
        return phrase(
            "One squaring doubles all the exponents at once. That is the saving over separate powers.");
    }};
const Line multiplyByColumn{1, phrase("if s has a 1: C ← C · T[s]"), [](const Occasion& now) {
                                return plural(
                                    std::popcount(static_cast<unsigned>(now.window().value)),
                                    "%1 exponent has a 1 in this column, so its base is multiplied in.",
                                    "%1 exponents have a 1 in this column. One multiplication by the product "
                                    "of their bases serves them all.");
                            }};

/// Bit i of a column's value is from exponent i.
Partition cutColumns(const std::vector<Integer>& exponents)
{
    const std::vector<Bits> rows(exponents.begin(), exponents.end());
    Partition partition{.notation = rows.size() > 1 ? Notation::Column : Notation::Bits,
                        .rows = static_cast<int>(rows.size())};
    for (int place = std::ranges::max(rows, {}, &Bits::size).size() - 1; place >= 0; --place) {
        int column = 0;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            column |= static_cast<int>(rows[i][place]) << i;
        }
        partition.windows.push_back({place, 1, column});
    }
    return partition;
}

Register plan(PlanBuilder& plan, const MethodSpec&, const Progress&)
{
    plan.setPartition(cutColumns(plan.exponents()));
    const std::vector<Window>& columns = plan.partition().windows;
    if (columns.empty()) {
        const Register c = plan.addVariable("C");
        plan.list({&allZero, &returnLine});
        plan.loadOne(c, allZero);
        return c;
    }
    plan.list(
        {&subsetProduct, &loadFirstColumn, &furtherColumns, &squareAll, &multiplyByColumn, &returnLine});

    plan.enter(Phase::Table);
    PowerTable table(1 << plan.exponents().size(), nowhere);
    for (unsigned set = 1; set < table.size(); ++set) {
        const auto highest = static_cast<Register>(std::bit_width(set)) - 1;
        table[set] = std::has_single_bit(set)
                         ? highest
                         : plan.addRegister(RegisterRole::Entry, "T[%1]", static_cast<int>(set));
        if (!std::has_single_bit(set)) {
            plan.multiply(table[set], table[set - std::bit_floor(set)], highest, subsetProduct);
        }
    }

    plan.enter(Phase::Main);
    const Register c = plan.addVariable("C");
    plan.moveTo(0, columns[0].lowest);
    plan.load(c, table[columns[0].value], loadFirstColumn);
    for (int i = 1; i < std::ssize(columns); ++i) {
        squareThrough(plan, c, i, columns[i].lowest, columns[i].lowest, squareAll);
        if (columns[i].value != 0) {
            plan.multiply(c, c, table[columns[i].value], multiplyByColumn);
        }
    }
    return c;
}

} // namespace

const Method& simultaneousMethod()
{
    static const Method method{
        .id = "simultaneous",
        .name = phrase("Simultaneous"),
        .idea = phrase("For a product of powers, write the exponents as rows of bits and scan their columns, "
                       "so that all of them share the squarings."),
        .cost = phrase("For r bases, 2^{r} − r − 1 multiplications for the table, k − 1 squarings, and at "
                       "most k − 1 multiplications."),
        .plan = plan,
        .mostBases = 4,
        .scan = Scan{Multiplies::OnNonzeroColumn},
    };
    return method;
}

} // namespace expound
