#include "app/cli/output.h"

#include "engine/power/core/named.h"

#include <array>
#include <iostream>

namespace expound::cli {

namespace {

constexpr std::array formats{
    Format{"table", ".txt", TableFormat::Aligned},
    Format{"json", ".json"},
    Format{"csv", ".csv", TableFormat::Csv},
    Format{"markdown", ".md", TableFormat::Markdown, DocumentFormat::Markdown},
    Format{"latex", ".tex", TableFormat::Latex, DocumentFormat::Latex},
    Format{"pdf", ".pdf", std::nullopt, DocumentFormat::Pdf},
};

} // namespace

Format parseFormat(std::string_view typed)
{
    return findNamed(formats, &Format::name, typed, phrase("format"));
}

std::optional<Format> formatOfFile(const std::filesystem::path& path)
{
    const auto* found = std::ranges::find_if(formats, [&path](const Format& format) {
        return boost::iequals(format.ending, path.extension().string());
    });
    return found != formats.end() ? std::optional(*found) : std::nullopt;
}

Table fieldTable(const Json& object, const Format& format)
{
    std::vector<Column> columns;
    Row values;
    std::vector<Row> rows;
    for (const auto& [key, value] : object.items()) {
        columns.push_back({key});
        values.emplace_back(value.is_string() ? value.get<std::string>() : value.dump());
        rows.push_back({key, values.back()});
    }
    if (format.table == TableFormat::Csv) {
        return tableOf(columns, {values});
    }
    return tableOf({{formula("field")}, {formula("value")}}, rows);
}

void print(const Format& format, const Json& json, const Table& table)
{
    if (format.isJson()) {
        std::cout << json.dump(2) << '\n';
    } else {
        writeTable(std::cout, table, *format.table);
    }
}

} // namespace expound::cli
