#include "engine/labs/report/document_transfer.h"

#include "engine/power/core/input_error.h"

#include <nlohmann/json.hpp>

namespace expound {

namespace {

using nlohmann::json;

json packTexts(const std::vector<Text>& texts)
{
    json packed = json::array();
    for (const Text& text : texts) {
        json& spans = packed.emplace_back(json::array());
        for (const Span& span : text.spans()) {
            spans.push_back(json::array({span.text, span.script}));
        }
    }
    return packed;
}

std::vector<Text> unpackTexts(const json& packed)
{
    std::vector<Text> texts;
    for (const json& spans : packed) {
        std::vector<Text> parts;
        for (const json& span : spans) {
            const auto words = span.at(0).get<std::string>();
            const auto script = span.at(1).get<Script>();
            parts.push_back(script == Script::Normal
                                ? Text(words)
                                : formula(script == Script::Raised ? "^{%1}" : "_{%1}", words));
        }
        texts.push_back(joined(parts, ""));
    }
    return texts;
}

json packTable(const Table& table)
{
    json packed{{"columns", json::array()}, {"rows", json::array()}, {"notes", packTexts(table.notes)}};
    for (const Column& column : table.columns) {
        packed["columns"].push_back({{"heading", packTexts({column.heading})}, {"side", column.alignment}});
    }
    for (int i = 0; i < table.rowCount; ++i) {
        packed["rows"].push_back(packTexts(table.row(i)));
    }
    return packed;
}

Table unpackTable(const json& packed)
{
    std::vector<Column> columns;
    for (const json& column : packed.at("columns")) {
        columns.push_back({unpackTexts(column.at("heading")).at(0), column.at("side").get<Alignment>()});
    }
    std::vector<Row> rows;
    for (const json& row : packed.at("rows")) {
        rows.push_back(unpackTexts(row));
    }
    if (columns.empty() ||
        std::ranges::any_of(rows, [&columns](const Row& row) { return row.size() != columns.size(); })) {
        throw std::out_of_range("a table's rows do not fit its columns");
    }
    Table table = tableOf(std::move(columns), std::move(rows));
    table.notes = unpackTexts(packed.at("notes"));
    return table;
}

} // namespace

Bytes packDocument(const Document& document)
{
    json packed{{"title", packTexts({document.title})},
                {"landscape", document.isLandscape},
                {"sections", json::array()}};
    for (const Document::Section& section : document.sections) {
        packed["sections"].push_back({{"heading", packTexts({section.heading})},
                                      {"paragraphs", packTexts(section.paragraphs)},
                                      {"table", section.table ? packTable(*section.table) : json()},
                                      {"starts_page", section.startsPage}});
    }
    return packed.dump();
}

Document unpackDocument(const Bytes& packed)
try {
    const json fields = json::parse(packed);
    Document document{.title = unpackTexts(fields.at("title")).at(0),
                      .isLandscape = fields.at("landscape").get<bool>()};
    for (const json& section : fields.at("sections")) {
        const json& table = section.at("table");
        document.sections.push_back({unpackTexts(section.at("heading")).at(0),
                                     unpackTexts(section.at("paragraphs")),
                                     table.is_null() ? std::nullopt : std::optional(unpackTable(table)),
                                     section.at("starts_page").get<bool>()});
    }
    return document;
} catch (const std::exception&) {
    throw InputError(phrase("Only expound-cli uses %1; run expound-cli worksheet --out FILE.pdf instead.",
                            pdfRequestFlag));
}

} // namespace expound
