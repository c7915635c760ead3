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

/// The fields of a flat object: side by side for CSV, and else one to a row.
Table fieldTable(const Json& object, const Format& format);

/// Prints whichever of the two the format asks for.
void print(const Format& format, const Json& json, const Table& table);

} // namespace expound::cli
