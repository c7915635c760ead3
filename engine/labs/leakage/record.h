#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace expound {

struct RecordField {
    std::string_view key;
    std::variant<bool, int, double, std::string> value;
};

/// Findings for a program to read, in order. Their keys are released as JSON, and so must stay.
using Record = std::vector<RecordField>;

} // namespace expound
