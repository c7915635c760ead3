#pragma once

#include "engine/power/core/progress.h"
#include "engine/power/methods/parameter.h"
#include "engine/power/methods/traits.h"
#include "engine/power/plan/plan_builder.h"

#include <map>

namespace expound {

class MethodSpec;

/// An entry of the catalogue. A method never touches a value: it only writes a plan.
struct Method {
    std::string_view id;
    Text name;
    Text idea;
    Text cost;
    std::vector<const Parameter*> parameters;
    /// Plans for |e| >= 1 with every parameter set, and returns the register of the result.
    Register (*plan)(PlanBuilder&, const MethodSpec&, const Progress&);
    /// The exact mean of S + M with a full table, over the exponents of exactly that many bits, 2 or more.
    /// Only a method with a parameter to tune needs it.
    double (*meanCount)(int bits, const MethodSpec&) = nullptr;
    /// Then that mean is only close.
    bool meanIsSampled = false;
    /// Whether its plans begin with a store, for a base that is used again.
    bool keepsStore = false;
    int mostBases = 1;
    Growth growth = Growth::WithLength;
    /// None if its plans are no scan, or one of a kind that `Scan` cannot describe.
    std::optional<Scan> scan;

    /// Whether it is meant for one power of a base that changes.
    bool servesAnyPower() const { return !keepsStore && mostBases == 1; }
};

/// A method with values for some or all of its parameters.
class MethodSpec {
public:
    explicit MethodSpec(const Method& method) : method_(&method) {}

    const Method& method() const { return *method_; }

    MethodSpec& set(const Parameter& parameter, ParameterValue value);
    /// What was set, or null.
    const ParameterValue* given(const Parameter& parameter) const;

    /// What was set, or the fallback.
    int number(const Parameter& parameter) const;
    template <class Enumeration>
    Enumeration choice(const Parameter& parameter) const
    {
        return static_cast<Enumeration>(number(parameter));
    }
    Start start() const { return choice<Start>(startParameter); }
    TablePolicy tablePolicy() const { return choice<TablePolicy>(tableParameter); }

    /// With a missing m or width set to the value with the least mean count, the smaller on a tie.
    MethodSpec tunedFor(int bits) const;
    /// Keeps only the parameters that do not depend on the exponent.
    MethodSpec untuned() const;

    /// Tunes what is missing for this exponent. Throws InputError and Cancelled.
    Plan plan(const Integer& exponent, const Progress& progress = {}) const
    {
        return plan(std::vector{exponent}, progress);
    }
    /// For a product of powers, with one exponent for each base.
    Plan plan(const std::vector<Integer>& exponents, const Progress& progress = {}) const;

    /// "vlnw:width=3,zeros=2,from=msb"
    std::string text() const;

    bool operator==(const MethodSpec&) const = default;

private:
    const Method* method_;
    std::map<const Parameter*, ParameterValue> values_;
};

/// "Sliding window, w = 7"
Text labelOf(const MethodSpec& spec);

/// "return C"
extern const Line returnLine;

} // namespace expound
