#include "engine/power/methods/power_table.h"

#include "engine/power/chains/addition_sequence.h"
#include "engine/power/methods/sentences.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <set>

namespace expound {
namespace {

int oddPartOf(int v)
{
    return v >> std::countr_zero(static_cast<unsigned>(v));
}

template <class EntryFor>
std::set<int> entriesRead(const Partition& partition, EntryFor entryFor)
{
    std::set<int> entries;
    for (const Window& window : partition.windows) {
        if (window.value != 0) {
            entries.insert(entryFor(window.value));
        }
    }
    return entries;
}

template <class EntryFor>
Text useOfFullEntry(const Occasion& now, EntryFor entryFor)
{
    const int entry = now.made.convert_to<int>();
    const auto reads = [&](const Window& window) {
        return window.value != 0 && entryFor(window.value) == entry;
    };
    return useOfEntry(now.made, std::ranges::any_of(now.plan.partition.windows, reads));
}

const Line baseAlone{0, formula("T[1] = g")};

const Line firstSquare{
    0, formula("T[1] = g; T[2] ← g^{2}"), [](const Occasion&) {
        return joined(
            {tableComesFirst(), phrase("With a power ready for every digit, a digit costs one multiplication "
                                       "at most. T[1] is g itself, and T[2] is its square.")},
            " ");
    }};
const Line nextPower{
    0, phrase("for v from 3 to m − 1: T[v] ← T[v − 1] · g"), [](const Occasion& now) {
        return joined({workedOut(phrase("Multiplying T[%1] by g adds 1 to its exponent", now.left), now),
                       useOfFullEntry(now, std::identity())},
                      " ");
    }};

const Line nextOddPower{0, phrase("for odd v, 3 ≤ v < 2^{w}: T[v] ← T[v − 2] · T[2]"),
                        [](const Occasion& now) {
                            return joined({stepToNextOddPower(now), useOfFullEntry(now, oddPartOf)}, " ");
                        }};

Text whyReducedEntry(const Text& clause, const Occasion& now)
{
    const bool isRead = now.plan.registers[now.operation.target].role == RegisterRole::Entry;
    return joined({now.made == 2 ? tableComesFirst() : Text(), workedOut(clause, now),
                   isRead ? useOfEntry(now.made, true)
                          : phrase("T[%1] is only used to build the table: it is on the short way to an "
                                   "entry that is needed.",
                                   now.made)},
                  " ");
}

const Line shortestSequence{0, phrase("find a shortest addition chain that holds each v")};
const Line withMostDoublings{1, phrase("whose T[v] is used below, with most doublings")};
const Line shortSequence{0, phrase("find a short addition chain that holds each v")};
const Line withAnyDoublings{1, phrase("whose T[v] is used below")};
const Line alongSequence{0, phrase("T[1] = g; for each further v of that chain:")};
const Line reducedSquare{1, phrase("if v/2 is in the chain: T[v] ← T[v/2]^{2}"), [](const Occasion& now) {
                             return whyReducedEntry(phrase("Squaring T[%1] doubles its exponent", now.left),
                                                    now);
                         }};
const Line reducedProduct{
    1, phrase("else, for v = a + b: T[v] ← T[a] · T[b]"), [](const Occasion& now) {
        return whyReducedEntry(phrase("Multiplying T[%1] by T[%2] adds their exponents", now.left, now.right),
                               now);
    }};

PowerTable tableOfBase(const PlanBuilder& plan, int size)
{
    PowerTable table(size, nowhere);
    table[1] = plan.base();
    return table;
}

void buildOnly(const std::set<int>& entries, PowerTable& table, PlanBuilder& plan)
{
    // The bound up to which additionSequence promises a shortest one.
    constexpr int shortestBelow = 32;
    if (*entries.rbegin() < shortestBelow) {
        plan.list({&shortestSequence, &withMostDoublings});
    } else {
        plan.list({&shortSequence, &withAnyDoublings});
    }
    plan.list({&alongSequence, &reducedSquare, &reducedProduct});
    const AdditionSequence sequence = additionSequence(entries);
    for (auto v = std::next(sequence.begin()); v != sequence.end(); ++v) {
        table[*v] = plan.addRegister(entries.contains(*v) ? RegisterRole::Entry : RegisterRole::Scratch);
        const int a = largerSummand(sequence, *v);
        if (2 * a == *v) {
            plan.square(table[*v], table[a], reducedSquare);
        } else {
            plan.multiply(table[*v], table[a], table[*v - a], reducedProduct);
        }
    }
}

} // namespace

const Line squareForOddPowers{
    0, formula("T[1] = g; T[2] ← g^{2}"), [](const Occasion&) {
        return joined(
            {tableComesFirst(), phrase("Only odd powers will be looked up. T[2] = g^{2} is only used to "
                                       "build the table: it leads from each odd power to the next.")},
            " ");
    }};

Text stepToNextOddPower(const Occasion& now)
{
    return workedOut(phrase("Multiplying T[%1] by T[%2] adds their exponents, and gives the next odd power",
                            signedNumber(now.left), signedNumber(now.right)),
                     now);
}

Text useOfEntry(const Integer& entry, bool isRead)
{
    return isRead ? phrase("This exponent will look up T[%1].", signedNumber(entry))
                  : phrase("This exponent will not look up T[%1], but a full table has every entry.",
                           signedNumber(entry));
}

PowerTable buildEveryPower(PlanBuilder& plan, int m, TablePolicy policy)
{
    PowerTable table = tableOfBase(plan, m);
    if (m == 2 || plan.exponent().size() == 1) {
        plan.list({&baseAlone});
        return table;
    }
    plan.enter(Phase::Table);
    if (policy == TablePolicy::Reduced) {
        buildOnly(entriesRead(plan.partition(), std::identity()), table, plan);
    } else {
        plan.list({&firstSquare, &nextPower});
        table[2] = plan.addRegister(RegisterRole::Entry);
        plan.square(table[2], table[1], firstSquare);
        for (int v = 3; v < m; ++v) {
            table[v] = plan.addRegister(RegisterRole::Entry);
            plan.multiply(table[v], table[v - 1], table[1], nextPower);
        }
    }
    plan.enter(Phase::Main);
    return table;
}

PowerTable buildOddPowers(PlanBuilder& plan, int width, TablePolicy policy)
{
    PowerTable table = tableOfBase(plan, 1 << width);
    if (width == 1 || plan.exponent().size() == 1) {
        plan.list({&baseAlone});
        return table;
    }
    plan.enter(Phase::Table);
    if (policy == TablePolicy::Reduced) {
        buildOnly(entriesRead(plan.partition(), oddPartOf), table, plan);
    } else {
        plan.list({&squareForOddPowers, &nextOddPower});
        table[2] = plan.addRegister(RegisterRole::Scratch);
        plan.square(table[2], table[1], squareForOddPowers);
        for (int v = 3; v < 1 << width; v += 2) {
            table[v] = plan.addRegister(RegisterRole::Entry);
            plan.multiply(table[v], table[v - 2], table[2], nextOddPower);
        }
    }
    plan.enter(Phase::Main);
    return table;
}

} // namespace expound
