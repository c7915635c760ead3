#include "app/cli/commands.h"
#include "engine/power/methods/catalogue.h"

namespace expound::cli {
namespace {

Json describe(const Parameter& parameter)
{
    Json json{{"name", parameter.key},
              {"values", parameter.range()},
              {"default", nullptr},
              {"help", parameter.help.plain()}};
    if (parameter.fallback) {
        json["default"] = parameter.write(*parameter.fallback);
    }
    return json;
}

void runMethodsCommand(const Arguments&, const Format& format)
{
    Json json = Json::array();
    std::vector<Row> rows;
    for (const Method* method : catalogue()) {
        Json parameters = Json::array();
        std::vector<Text> synopsis;
        for (const Parameter* parameter : method->parameters) {
            parameters.push_back(describe(*parameter));
            synopsis.push_back(formula("%1=%2", parameter->key, parameter->range()));
        }
        json.push_back({{"id", method->id},
                        {"name", method->name.plain()},
                        {"parameters", parameters},
                        {"idea", method->idea.plain()},
                        {"cost", method->cost.plain()}});
        rows.push_back({method->id, method->name, joined(synopsis, " ")});
    }
    print(format, json, tableOf({{formula("id")}, {formula("name")}, {formula("parameters")}}, rows));
}

} // namespace

Command methodsCommand()
{
    return {
        .name = "methods", .description = "List the methods and their parameters", .run = runMethodsCommand};
}

} // namespace expound::cli
