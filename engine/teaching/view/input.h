#pragma once

#include "engine/power/core/text.h"
#include "engine/teaching/view/view.h"

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <typeindex>

namespace expound {

class JsonPlace;
using OrderedJson = nlohmann::ordered_json;

/// How an input's member of the view stands in a file and in a control. codecs.h makes these.
struct Codec {
    /// Of the value in a file, or of each item of a list. A flag's words are read as that.
    enum class Shape { Text, Whole, Decimal, Switch, Record };

    /// A line that the value is typed into.
    struct Entry {
        std::function<std::string(const View&)> text;
        /// Throws an InputError if the member cannot hold it.
        std::function<void(View&, const std::string&)> type;
    };

    /// A list that the value is chosen from. A switch has two: off and on.
    struct Options {
        std::vector<std::string_view> ids;
        std::vector<Text> names;
        /// The first stands for a value that is none of them.
        std::function<int(const View&)> chosen;
        std::function<void(View&, int)> choose;
    };

    std::type_index memberType;
    std::function<const void*(const View&)> address;
    std::function<void(const View& from, View& to)> copy;

    /// What is null, empty or false is left out of the file.
    std::function<OrderedJson(const View&)> write;
    /// The inputs before this one have been read. Throws InputError.
    std::function<void(const JsonPlace&, View&)> read;
    Shape shape = Shape::Text;
    bool isList = false;

    std::optional<Entry> entry;
    std::optional<Options> options;
};

/// One input of a page. The lesson file, the flags and the form are all built from this description.
struct Input {
    /// Its field in a lesson file.
    const char* key;
    Text label;
    Codec codec;
    /// Whether a file must give it.
    bool isNeeded = false;
    /// Where that is not the key, with dashes for its underscores.
    std::string_view flag;
    /// What an empty line stands for.
    OnView<Text> placeholder;
    Text tip;

    /// Whether it matters with the other inputs as they are; otherwise its field is hidden.
    OnView<bool> applies;
    /// Throws an InputError if it does not fit the other inputs of a file.
    OnView<void> check;
    /// Brings the other inputs in line, after this one was edited or given as a flag.
    ViewChange afterEdit;
    ViewChange afterFlag;

    bool appliesTo(const View& view) const { return !applies || applies(view); }
};

} // namespace expound
