#include "engine/teaching/view/view_json.h"

#include "engine/teaching/view/json_place.h"

namespace expound {

OrderedJson withoutEmptyFields(OrderedJson object)
{
    for (auto field = object.begin(); field != object.end();) {
        field = field->empty() || *field == "" || *field == false ? object.erase(field) : std::next(field);
    }
    return object;
}

OrderedJson viewJson(const View& view)
{
    OrderedJson json = OrderedJson::object();
    for (const Input& input : view.page().inputs) {
        json[input.key] = input.codec.write(view);
    }
    return withoutEmptyFields(std::move(json));
}

View readView(const JsonPlace& inputs, const PageInfo& page)
{
    std::vector<std::string_view> keys;
    std::ranges::transform(page.inputs, std::back_inserter(keys), &Input::key);
    inputs.allowOnly(keys);

    View view = page.blank;
    for (const Input& input : page.inputs) {
        if (input.isNeeded || inputs.has(input.key)) {
            input.codec.read(inputs[input.key], view);
        }
    }
    for (const Input& input : page.inputs) {
        try {
            if (input.check) {
                input.check(view);
            }
        } catch (const InputError& error) {
            // If the field was left out, asking for its place says so.
            inputs[input.key].refuse(error.message());
        }
    }
    return view;
}

View withoutStrayEntries(View view)
{
    const auto written = viewJson(view).get<nlohmann::json>();
    for (const Input& input : view.page().inputs) {
        try {
            if (!input.appliesTo(view) && written.contains(input.key)) {
                input.codec.read(JsonPlace(written[input.key], input.key), view);
                if (input.check) {
                    input.check(view);
                }
            }
        } catch (const InputError&) {
            input.codec.copy(view.page().blank, view);
        }
    }
    return view;
}

} // namespace expound
