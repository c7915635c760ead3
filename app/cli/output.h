#pragma once

#include "engine/report/table.h"

#include <nlohmann/json.hpp>

#include <optional>

namespace expound::cli {

using Json = nlohmann::ordered_json;

/// What --format asked for.
struct Format {
    std::string_view name;
    /// None for JSON.
    std::optional<TableFormat> table;

    bool isJson() const { return !table; }
};

/// Throws InputError.
Format parseFormat(std::string_view typed);

/// Prints whichever of the two the format asks for.
void print(const Format& format, const Json& json, const Table& table);

} // namespace expound::cli
