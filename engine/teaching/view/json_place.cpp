#include "engine/teaching/view/json_place.h"

#include "engine/power/core/quantity.h"
#include "engine/power/core/unicode.h"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <set>

namespace expound {

namespace {

/// A pass that keeps nothing, and so takes no longer than the file is long.
void refuseRepeatsAndDepth(std::string_view file)
{
    static constexpr int mostDepth = 32;
    std::array<std::set<std::string>, mostDepth + 2> names;
    std::ignore = nlohmann::json::parse(
        file, [&names](int depth, nlohmann::json::parse_event_t event, const nlohmann::json& value) {
            if (depth > mostDepth) {
                throw InputError(phrase("Its brackets are nested deeper than the limit of %1.", mostDepth));
            }
            if (event == nlohmann::json::parse_event_t::object_start) {
                names[depth + 1].clear();
            } else if (event == nlohmann::json::parse_event_t::key &&
                       !names[depth].insert(value.get<std::string>()).second) {
                throw InputError(phrase("The field %1 stands twice in one place; keep one.",
                                        inQuotes(value.get<std::string>())));
            }
            return false;
        });
}

} // namespace

nlohmann::json parseJson(std::string_view file)
{
    try {
        refuseRepeatsAndDepth(file);
        return nlohmann::json::parse(file);
    } catch (const nlohmann::json::parse_error& error) {
        const std::string_view before = file.substr(0, error.byte - 1);
        const auto line = std::ranges::count(before, '\n') + 1;
        const std::size_t column = toUtf32(before.substr(before.rfind('\n') + 1)).size() + 1;
        throw InputError(error.byte > file.size()
                             ? phrase("It ends too soon, at line %1; it may be cut short.", line)
                             : phrase("At line %1, column %2, it is not valid JSON in UTF-8.", line, column));
    } catch (const nlohmann::json::out_of_range&) {
        throw InputError(phrase("It has a number too large for JSON; put that in quotation marks."));
    }
}

void JsonPlace::refuse(const Text& reason) const
{
    throw InputError(path_.empty() ? reason : formula("%1: %2", path_, reason));
}

void JsonPlace::allowOnly(const std::vector<std::string_view>& names) const
{
    if (!value_->is_object()) {
        refuse(phrase("Fields in curly brackets are expected here."));
    }
    for (const auto& field : value_->items()) {
        if (std::ranges::count(names, field.key()) == 0) {
            refuse(phrase("The field %1 is unknown; the fields here are: %2.", inQuotes(field.key()),
                          joined({names.begin(), names.end()}, ", ")));
        }
    }
}

JsonPlace JsonPlace::operator[](const char* name) const
{
    if (!has(name)) {
        refuse(phrase("The field %1 is missing.", inQuotes(name)));
    }
    return {value_->at(name), path_.empty() ? name : fmt::format("{}, {}", path_, name)};
}

bool JsonPlace::flag() const
{
    if (!value_->is_boolean()) {
        refuse(phrase("Either true or false is expected here."));
    }
    return value_->get<bool>();
}

std::vector<JsonPlace> JsonPlace::items(int least, int most) const
{
    if (!isList() || std::ssize(*value_) < least || std::ssize(*value_) > most) {
        refuse(phrase("A list of %1 to %2 items is expected here.", least, most));
    }
    std::vector<JsonPlace> all;
    for (const nlohmann::json& item : *value_) {
        all.emplace_back(item, fmt::format("{} #{}", path_, all.size() + 1));
    }
    return all;
}

std::string JsonPlace::text() const
{
    if (!value_->is_string() && !value_->is_number_integer()) {
        refuse(phrase("Text in quotation marks is expected here."));
    }
    return value_->is_string() ? value_->get<std::string>() : value_->dump();
}

Integer JsonPlace::number() const
{
    return parsed([](std::string_view typed) { return parseNumber(typed); });
}

double JsonPlace::real(double least, double most) const
{
    if (!value_->is_number() || value_->get<double>() < least || value_->get<double>() > most) {
        refuse(phrase("A number from %1 to %2 is expected here.", fmt::format("{}", least),
                      fmt::format("{}", most)));
    }
    return value_->get<double>();
}

int JsonPlace::whole(int least, int most) const
{
    const double number = real(least, most);
    if (number != std::floor(number)) {
        refuse(phrase("A whole number is expected here."));
    }
    return static_cast<int>(number);
}

} // namespace expound
