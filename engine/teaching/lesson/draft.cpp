#include "engine/teaching/lesson/draft.h"

#include "engine/teaching/lesson/lesson_file.h"
#include "engine/teaching/view/json_place.h"

#include <array>
#include <limits>

namespace expound {

namespace {

constexpr int draftVersion = 1;
/// A lesson that has grown too large to be saved needs its draft most.
constexpr std::size_t mostDraftBytes = 1 << 30;

constexpr std::array entryFields{
    std::pair("caption", &SceneEntries::caption), std::pair("ask", &SceneEntries::ask),
    std::pair("choices", &SceneEntries::choices), std::pair("answer", &SceneEntries::answer),
    std::pair("step", &SceneEntries::firstStep),  std::pair("last_step", &SceneEntries::lastStep)};
/// Left out when they are empty.
constexpr std::array optionalEntryFields{std::pair("right", &SceneEntries::right),
                                         std::pair("hint", &SceneEntries::hint)};

} // namespace

SceneEntries Draft::entriesAt(int scene) const
{
    return unfinished[scene].value_or(entriesOf(lesson.scenes[scene]));
}

Text Draft::titleFault() const
{
    return lengthFault(phrase("The title"), title);
}

std::optional<Draft::Fault> Draft::fault() const
{
    if (const Text wrong = titleFault(); !wrong.empty()) {
        return Fault{std::nullopt, wrong};
    }
    for (int i = 0; i < std::ssize(unfinished); ++i) {
        Scene tried;
        if (const Text wrong = unfinished[i] ? applyEntries(entriesAt(i), tried) : Text(); !wrong.empty()) {
            return Fault{i, phrase("Scene %1: %2", i + 1, wrong)};
        }
    }
    return {};
}

void saveDraft(const Draft& draft, const std::filesystem::path& path)
{
    using Ordered = nlohmann::ordered_json;
    const std::u8string file = draft.origin.path.u8string();
    Ordered json{{"expound_draft", draftVersion},  {"file", std::string(file.begin(), file.end())},
                 {"sha256", draft.origin.digest},  {"title", draft.title},
                 {"unfinished", Ordered::array()}, {"lesson", encodeLesson(draft.lesson)}};
    for (int i = 0; i < std::ssize(draft.unfinished); ++i) {
        if (const std::optional<SceneEntries>& entries = draft.unfinished[i]) {
            Ordered& typed = json["unfinished"].emplace_back(Ordered::object({{"scene", i + 1}}));
            for (const auto& [name, field] : entryFields) {
                typed[name] = (*entries).*field;
            }
            for (const auto& [name, field] : optionalEntryFields) {
                if (!((*entries).*field).empty()) {
                    typed[name] = (*entries).*field;
                }
            }
        }
    }
    writeFile(path, json.dump(2, ' ', false, Ordered::error_handler_t::replace) + '\n', Readers::OwnerOnly);
}

Draft openDraft(const std::filesystem::path& path)
{
    const nlohmann::json json = parseJson(readFile(path, mostDraftBytes));
    const JsonPlace root(json, "");
    if (root["expound_draft"].whole(1, std::numeric_limits<int>::max()) > draftVersion) {
        throw InputError(phrase("It is in a newer format; open it with a newer Expound."));
    }
    const std::string file = root["file"].text();
    Draft draft{root["lesson"].parsed(decodeLesson),
                {std::u8string(file.begin(), file.end()), root["sha256"].text()},
                root["title"].text()};
    const auto scenes = static_cast<int>(draft.lesson.scenes.size());
    for (const JsonPlace& typed : root["unfinished"].items(0, scenes)) {
        SceneEntries& entries = draft.unfinished[typed["scene"].whole(1, scenes) - 1].emplace();
        for (const auto& [name, field] : entryFields) {
            entries.*field = typed[name].text();
        }
        for (const auto& [name, field] : optionalEntryFields) {
            entries.*field = typed.has(name) ? typed[name].text() : "";
        }
    }
    return draft;
}

} // namespace expound
