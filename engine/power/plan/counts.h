#pragma once

#include "engine/power/plan/plan.h"

namespace expound {

struct Counts {
    int squarings = 0;
    int multiplications = 0;
    int inversions = 0;

    /// S + M. Inversions are counted apart.
    int products() const { return squarings + multiplications; }
    bool operator==(const Counts&) const = default;
};

struct Tally {
    Counts table;
    Counts main;
    Counts store;

    void add(const Operation& operation);
    /// Without the store.
    Counts all() const;
    bool operator==(const Tally&) const = default;
};

/// Taken from the operations, never from a formula.
Tally countOperations(const Plan& plan);

/// Without g itself, g^0 and scratch values.
int countTableEntries(const Plan& plan);

/// The most steps that must follow one another, the store aside.
int depthOf(const Plan& plan);

/// "12S + 7M", with the inversions if there are any.
Text describe(const Counts& counts);

/// The steps as letters: "SSMS".
std::string operationLetters(const Plan& plan);

} // namespace expound
