#pragma once

#include <optional>
#include <string>
#include <vector>

namespace expound {

/// A method of computing a power. Its texts are English, in UTF-8.
///
/// Wherever a function takes a method, it takes a spec: `id`, or `id:key=value,key=value`, such as
/// "sliding:width=4,table=reduced". An empty spec leaves the choice to the library.
struct MethodInfo {
    struct Parameter {
        std::string key;
        std::string help;
        /// What it takes, for people to read: "1…12", "full|reduced".
        std::string range;
        /// Values that a spec may give it: every choice, or the usual numbers. None for a chain, which only
        /// its exponent decides.
        std::vector<std::string> values;
        /// What it is if a spec leaves it out. With none, it is chosen to suit the exponent.
        std::optional<std::string> fallback;
    };

    std::string id;
    std::string name;
    /// A sentence on how it works, and one on what it costs.
    std::string idea;
    std::string cost;
    std::vector<Parameter> parameters;
    /// More than 1 if it can compute a product of powers.
    int mostBases = 1;
};

/// Every method, in the order of a course.
std::vector<MethodInfo> methods();

} // namespace expound
