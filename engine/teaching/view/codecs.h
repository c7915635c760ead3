#pragma once

#include "engine/power/core/index_of.h"
#include "engine/power/methods/method.h"
#include "engine/teaching/view/input.h"
#include "engine/teaching/view/json_place.h"

namespace expound {

/// A member of a page's inputs, or a member of one of those.
template <class Value>
class Member {
public:
    template <class Inputs>
    Member(Value Inputs::* member)
        : reach_([member](View& view) -> Value& { return view.as<Inputs>().*member; })
    {
    }
    template <class Inputs, class Part>
    Member(Part Inputs::* part, Value Part::* member)
        : reach_([part, member](View& view) -> Value& { return view.as<Inputs>().*part.*member; })
    {
    }

    Value& in(View& view) const { return reach_(view); }
    const Value& in(const View& view) const { return reach_(const_cast<View&>(view)); }

private:
    std::function<Value&(View&)> reach_;
};

/// `write` turns the member into JSON and `read` turns a JsonPlace into the member. Where the member alone is
/// not enough, either may take the whole view instead.
template <class Value, class Write, class Read>
Codec codecOf(const Member<Value>& member, Write write, Read read, Codec::Shape shape = Codec::Shape::Text)
{
    return {.memberType = typeid(Value),
            .address = [member](const View& view) { return &member.in(view); },
            .copy = [member](const View& from, View& to) { member.in(to) = member.in(from); },
            .write = [member, write = std::move(write)](const View& view) -> OrderedJson {
                if constexpr (std::invocable<Write, const Value&>) {
                    return std::invoke(write, member.in(view));
                } else {
                    return write(view);
                }
            },
            .read =
                [member, read = std::move(read)](const JsonPlace& place, View& view) {
                    if constexpr (std::invocable<Read, const JsonPlace&>) {
                        member.in(view) = std::invoke(read, place);
                    } else {
                        read(place, view);
                    }
                },
            .shape = shape};
}

/// Of `least` to `most` items, each of which `write` and `read` convert.
template <class Item, class Write, class Read>
Codec listOf(const Member<std::vector<Item>>& member, int least, int most, Write write, Read read,
             Codec::Shape shape = Codec::Shape::Text)
{
    Codec codec = codecOf(
        member,
        [write](const std::vector<Item>& items) {
            OrderedJson list = OrderedJson::array();
            std::ranges::transform(items, std::back_inserter(list), write);
            return list;
        },
        [=](const JsonPlace& place) {
            std::vector<Item> items;
            std::ranges::transform(place.items(least, most), std::back_inserter(items), read);
            return items;
        },
        shape);
    codec.isList = true;
    return codec;
}

template <class Value>
struct Option {
    Value value;
    std::string_view id;
    Text name;
};

/// A value that is none of the options is left out of the file.
template <class Value>
Codec oneOf(const Member<Value>& member, std::type_identity_t<std::vector<Option<Value>>> options)
{
    const auto indexIn = [options](const Value& value) {
        return indexOf(options, value, &Option<Value>::value);
    };
    Codec codec = codecOf(
        member,
        [=](const Value& value) {
            return indexIn(value) < std::ssize(options) ? options[indexIn(value)].id : "";
        },
        [options](const JsonPlace& place) { return place.among(options, &Option<Value>::id).value; });
    codec.options = {
        .chosen =
            [=](const View& view) { return indexIn(member.in(view)) % static_cast<int>(options.size()); },
        .choose = [=](View& view, int index) { member.in(view) = options[index].value; }};
    std::ranges::transform(options, std::back_inserter(codec.options->ids), &Option<Value>::id);
    std::ranges::transform(options, std::back_inserter(codec.options->names), &Option<Value>::name);
    return codec;
}

/// For a catalogue whose entries have an id and a name. The member holds what `valueOf` gives for an entry.
template <class Value, class Entries, class ValueOf>
Codec oneOf(const Member<Value>& member, const Entries& entries, ValueOf valueOf)
{
    using Entry = std::remove_cv_t<std::remove_pointer_t<typename Entries::value_type>>;
    std::vector<Option<Value>> options;
    for (const auto& entry : entries) {
        options.push_back({Value(std::invoke(valueOf, entry)), std::invoke(&Entry::id, entry),
                           std::invoke(&Entry::name, entry)});
    }
    return oneOf(member, std::move(options));
}

template <class Value>
Codec switchBetween(const Member<Value>& member, Value off, Value on)
{
    Codec codec = oneOf(member, {{off}, {on}});
    codec.write = [=](const View& view) { return member.in(view) == on; };
    codec.read = [=](const JsonPlace& place, View& view) { member.in(view) = place.flag() ? on : off; };
    codec.shape = Codec::Shape::Switch;
    return codec;
}

using TextCheck = std::function<void(const std::string&)>;

/// A form or a flag may put anything there, for the page to explain; a file's text must pass `check`.
Codec typedText(const Member<std::string>& member, const TextCheck& check = {});
TextCheck unlessBlank(const TextCheck& check);
void requireNumber(const std::string& typed);
/// The text as it was typed, once it has been read as a number.
std::string typedNumberAt(const JsonPlace& place);

Codec onOrOff(const Member<bool>& member);
Codec wholeBetween(const Member<int>& member, int least, int most);
Codec methodList(const Member<std::vector<MethodSpec>>& member, int least);
MethodSpec methodAt(const JsonPlace& place);
Seed seedAt(const JsonPlace& place);

/// For a placeholder that never changes.
OnView<Text> always(const Text& text);

} // namespace expound
