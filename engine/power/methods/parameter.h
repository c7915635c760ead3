#pragma once

#include "engine/power/core/text.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace expound {

/// A number, the index of a choice, or the elements of a chain.
using ParameterValue = std::variant<int, std::vector<Integer>>;

/// A setting of a method. The form and the command line are both built from this description.
struct Parameter {
    enum class Kind {
        Number,
        Radix, ///< Any number, but only a power of two is ever the best.
        PowerOfTwo,
        Choice,
        Chain,
    };

    struct Choice {
        std::string_view key;
        Text label;
    };

    std::string_view key;
    /// A number's letter in formulas.
    std::string_view symbol;
    Text label;
    Text help;
    Kind kind;
    int least = 0;
    int most = 0;
    /// In the order of the enumeration that they stand for.
    std::vector<Choice> choices;
    /// A number without one gets the value with the least mean count.
    std::optional<int> fallback;
    /// Whether a spec names it even when it has its fallback.
    bool alwaysWritten = true;

    bool isTuned() const { return !fallback && kind != Kind::Chain; }
    /// The values worth offering, in ascending order.
    std::vector<int> usualValues() const;
    /// Throws InputError.
    ParameterValue parse(std::string_view typed) const;
    std::string write(const ParameterValue& value) const;
    /// "1…12" or "full|reduced".
    std::string range() const;
};

enum class TablePolicy { Full, Reduced };
enum class Start { FirstWindow, One };

// The parameters that several methods share.
extern const Parameter widthParameter;
extern const Parameter tableParameter;
extern const Parameter startParameter;

} // namespace expound
