#include "engine/power/methods/power_table.h"

#include "engine/power/chains/addition_sequence.h"

#include <bit>

namespace expound {
namespace {

const Line firstSquare{0, formula("T[2] ← g^{2}"), [](const Occasion&) {
                           return phrase("The table comes first, so that each digit costs one multiplication "
                                         "at most. It begins with the square of g.");
                       }};
const Line nextPower{0, phrase("for v = 3, …, m − 1: T[v] ← T[v − 1] · g"), [](const Occasion& now) {
                         return phrase(
                             "One more factor g turns entry %1 into entry %2, ready for any digit %2.",
                             now.left, now.made);
                     }};

const Line stride{
    0, formula("T[2] ← g^{2}"), [](const Occasion&) {
        return phrase(
            "The table comes first. Only odd powers are read, and g^{2} is the stride from one to the next.");
    }};
const Line nextOddPower{0, phrase("for odd v < 2^{w}: T[v] ← T[v − 2] · T[2]"), [](const Occasion& now) {
                            return phrase("Entry %1 times g^{2} gives the next odd power, entry %2.",
                                          now.left, now.made);
                        }};

Text purposeOf(const Occasion& now)
{
    return now.plan.registers[now.operation.target].role == RegisterRole::Entry
               ? phrase("This exponent reads entry %1.", now.made)
               : phrase("This exponent never reads entry %1, but it is on the short way to one that it does.",
                        now.made);
}

const Line reducedHeading{0, phrase("on a short chain to the entries read:")};
const Line reducedSquare{1, formula("T[2a] ← T[a]^{2}"), [](const Occasion& now) {
                             return phrase("%1 It is the square of entry %2.", purposeOf(now), now.left);
                         }};
const Line reducedProduct{1, phrase("or T[a + b] ← T[a] · T[b]"), [](const Occasion& now) {
                              return phrase("%1 It is the product of entries %2 and %3.", purposeOf(now),
                                            now.left, now.right);
                          }};

PowerTable tableOfBase(const PlanBuilder& plan, int size)
{
    PowerTable table(size, nowhere);
    table[1] = plan.base();
    return table;
}

void buildOnly(const std::set<int>& entries, PowerTable& table, PlanBuilder& plan)
{
    plan.list({&reducedHeading, &reducedSquare, &reducedProduct});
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

} // namespace

PowerTable buildEveryPower(PlanBuilder& plan, int m, TablePolicy policy)
{
    PowerTable table = tableOfBase(plan, m);
    if (m == 2 || plan.exponent().size() == 1) {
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
        return table;
    }
    plan.enter(Phase::Table);
    if (policy == TablePolicy::Reduced) {
        const auto oddPart = [](int v) { return v >> std::countr_zero(static_cast<unsigned>(v)); };
        buildOnly(entriesRead(plan.partition(), oddPart), table, plan);
    } else {
        plan.list({&stride, &nextOddPower});
        table[2] = plan.addRegister(RegisterRole::Scratch);
        plan.square(table[2], table[1], stride);
        for (int v = 3; v < 1 << width; v += 2) {
            table[v] = plan.addRegister(RegisterRole::Entry);
            plan.multiply(table[v], table[v - 2], table[2], nextOddPower);
        }
    }
    plan.enter(Phase::Main);
    return table;
}

} // namespace expound
