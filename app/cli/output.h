#pragma once

#include "engine/labs/report/document.h"
#include "engine/labs/report/table.h"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <optional>

namespace expound::cli {

using Json = nlohmann::ordered_json;

/// What --format asked for.
struct Format {
    std::string_view name;
    std::string_view ending;
    /// None for JSON and PDF.
    std::optional<TableFormat> table;
    /// For those that a whole document can have.
    std::optional<DocumentFormat> document;

    bool isJson() const { return !table && !document; }
};

/// Throws InputError.
Format parseFormat(std::string_view typed);

/// By the ending of a file's name; nothing for an unknown one.
std::optional<Format> formatOfFile(const std::filesystem::path& path);

/// The fields of a flat object: side by side for CSV, and else one to a row.
Table fieldTable(const Json& object, const Format& format);

/// Prints whichever of the two the format asks for.
void print(const Format& format, const Json& json, const Table& table);

} // namespace expound::cli
