#include "tests/support/random_views.h"

#include "engine/teaching/view/json_place.h"
#include "engine/teaching/view/view_json.h"
#include "tests/support/cases.h"

#include <fstream>
#include <random>

namespace expound::test {

namespace {

using ValuesByKey = std::map<std::string, std::vector<nlohmann::json>>;

ValuesByKey valuesFor(const PageInfo& page)
{
    ValuesByKey values;
    const auto addFields = [&values](const nlohmann::json& inputs) {
        for (const auto& field : inputs.items()) {
            values[field.key()].push_back(field.value());
        }
    };
    addFields(viewJson(page.opening));
    const auto sample = nlohmann::json::parse(std::ifstream(dataFile("lesson_v1.expound").toStdString()));
    for (const nlohmann::json& scene : sample["scenes"]) {
        if (scene["page"] == page.id && scene.contains("inputs")) {
            addFields(scene["inputs"]);
        }
    }
    std::ifstream table(dataFile(QString("inputs/%1.tsv").arg(QString::fromUtf8(page.id))).toStdString());
    std::string heading;
    std::getline(table, heading);
    for (std::string key, list; std::getline(table, key, '\t') && std::getline(table, list);) {
        std::ranges::copy(nlohmann::json::parse(list), std::back_inserter(values[key]));
    }
    for (const Input& input : page.inputs) {
        if (input.codec.shape == Codec::Shape::Switch) {
            values[input.key] = {true, false};
        } else if (input.codec.options) {
            values[input.key].assign(input.codec.options->ids.begin(), input.codec.options->ids.end());
        }
    }
    return values;
}

} // namespace

std::vector<View> randomViews(const PageInfo& page, int count)
{
    const ValuesByKey values = valuesFor(page);
    std::mt19937 random(1);
    std::vector<View> views;
    for (int tries = 0; std::ssize(views) < count; ++tries) {
        if (tries > 1000 * count) {
            qFatal("The values for %s make no valid views", page.id.data());
        }
        nlohmann::json inputs = nlohmann::json::object();
        for (const auto& [key, offered] : values) {
            if (random() % 4 != 0) {
                inputs[key] = offered[random() % offered.size()];
            }
        }
        refusalOf([&] { views.push_back(readView(JsonPlace(inputs, ""), page)); });
    }
    return views;
}

QString described(const View& view)
{
    return QString::fromStdString(viewJson(view).dump()).left(600);
}

} // namespace expound::test
