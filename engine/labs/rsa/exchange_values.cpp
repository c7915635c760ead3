#include "engine/labs/rsa/exchange.h"

#include <algorithm>
#include <functional>

namespace expound {

namespace {

std::vector<Row> rowsOfValues(const Exchange& exchange,
                              const std::function<Row(const Exchange::Value&)>& cellsOf)
{
    std::vector<Row> rows;
    for (const Exchange::Stage& stage : exchange.stages) {
        for (std::size_t i = 0; i < stage.values.size(); ++i) {
            Row row = cellsOf(stage.values[i]);
            row.insert(row.begin(),
                       formula("%1: %2", exchange.parties[static_cast<std::size_t>(stage.place)].name,
                               stage.count == 1
                                   ? stage.name
                                   : phrase("%1, block %2 of %3", stage.name, i + 1, stage.count)));
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

} // namespace

std::string Exchange::Value::shown(NumberNotation notation, int room) const
{
    if (const auto* words = std::get_if<Words>(&content)) {
        return bytesAsText(words->text, room);
    }
    if (const auto* bytes = std::get_if<Bytes>(&content)) {
        return notation == NumberNotation::Text || bytes->empty() ? bytesAsText(*bytes, room)
                                                                  : hexOf(*bytes, std::max(4, room / 3));
    }
    std::string digits = inNotation(std::get<Integer>(content), notation, room);
    if (notation == NumberNotation::Decimal && leastDigits <= room && std::ssize(digits) < leastDigits) {
        digits.insert(0, leastDigits - digits.size(), '0');
    }
    return digits;
}

int Exchange::firstPrivateStep() const
{
    const auto stage =
        std::ranges::find_if(stages, [](const Stage& s) { return s.raisedBy == Half::Private; });
    return stage == stages.end() ? 0 : stage->values.front().step;
}

Table Exchange::table(int step, NumberNotation notation, const Text& invitation) const
{
    constexpr int room = 39;
    return tableOf({{phrase("Stage")}, {phrase("Value")}, {}}, rowsOfValues(*this, [&](const Value& value) {
                       return value.step > step
                                  ? Row{formula("?"), Text()}
                                  : Row{value.shown(notation, room), value.problem ? invitation : Text()};
                   }));
}

Table Exchange::wholeTable(NumberNotation notation) const
{
    return tableOf(
        {{phrase("Stage")}, {phrase("Value")}},
        rowsOfValues(*this, [notation](const Value& value) { return Row{value.shown(notation)}; }));
}

const Exchange::Value& Exchange::valueInRow(int row) const
{
    auto stage = stages.begin();
    for (; row >= std::ssize(stage->values); ++stage) {
        row -= static_cast<int>(stage->values.size());
    }
    return stage->values[row];
}

} // namespace expound
