#include "app/cli/output.h"

#include "engine/core/named.h"

#include <array>
#include <iostream>

namespace expound::cli {

Format parseFormat(std::string_view typed)
{
    static constexpr std::array formats{
        Format{"table", TableFormat::Aligned}, Format{"json", std::nullopt},
        Format{"csv", TableFormat::Csv},       Format{"markdown", TableFormat::Markdown},
        Format{"latex", TableFormat::Latex},
    };
    return findNamed(formats, &Format::name, typed, phrase("format"));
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
    return format.table == TableFormat::Csv ? tableOf(columns, {values})
                                            : tableOf({{formula("field")}, {formula("value")}}, rows);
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
