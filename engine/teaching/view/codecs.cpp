#include "engine/teaching/view/codecs.h"

#include "engine/power/methods/catalogue.h"

namespace expound {

Codec typedText(const Member<std::string>& member, const TextCheck& check)
{
    Codec codec = codecOf(member, std::identity(), [check](const JsonPlace& place) {
        if (check) {
            place.parsed(check);
        }
        return place.text();
    });
    codec.entry = {[member](const View& view) { return member.in(view); },
                   [member](View& view, const std::string& typed) { member.in(view) = typed; }};
    return codec;
}

TextCheck unlessBlank(const TextCheck& check)
{
    return [check](const std::string& typed) {
        if (!isBlank(typed)) {
            check(typed);
        }
    };
}

void requireNumber(const std::string& typed)
{
    parseNumber(typed);
}

std::string typedNumberAt(const JsonPlace& place)
{
    place.parsed(requireNumber);
    return place.text();
}

Codec onOrOff(const Member<bool>& member)
{
    return switchBetween(member, false, true);
}

Codec wholeBetween(const Member<int>& member, int least, int most)
{
    return codecOf(
        member, std::identity(), [=](const JsonPlace& place) { return place.whole(least, most); },
        Codec::Shape::Whole);
}

Codec methodList(const Member<std::vector<MethodSpec>>& member, int least)
{
    constexpr int mostMethods = 256;
    return listOf(member, least, mostMethods, &MethodSpec::text, methodAt);
}

MethodSpec methodAt(const JsonPlace& place)
{
    return place.parsed(parseMethodSpec);
}

Seed seedAt(const JsonPlace& place)
{
    return place.parsed(parseSeed);
}

OnView<Text> always(const Text& text)
{
    return [text](const View&) { return text; };
}

} // namespace expound
