#include "ui/pages/lessons/lesson_document.h"

#include "engine/power/core/limits.h"
#include "engine/teaching/lesson/lesson_file.h"

namespace expound::ui {

namespace {

void requireSavable(const Scene& scene)
{
    decodeLesson(encodeLesson({.scenes = {scene}}));
}

} // namespace

void LessonDocument::reset(Draft draft, bool isModified)
{
    draft_ = std::move(draft);
    isModified_ = isModified;
    removed_.clear();
    emit rearranged(0);
    emit changed();
}

void LessonDocument::takeOver(const LessonDocument& other)
{
    reset(other.draft_, other.isModified_);
    removed_ = other.removed_;
    emit changed();
}

void LessonDocument::requireWhole()
{
    if (const std::optional<Draft::Fault> fault = draft_.fault()) {
        emit faultFound(fault->scene);
        throw InputError(
            phrase("Nothing was saved, since an entry must be corrected first. %1", fault->message));
    }
}

void LessonDocument::saveAs(const std::filesystem::path& path)
{
    requireWhole();
    draft_.origin = saveLesson(draft_.lesson, path);
    isModified_ = false;
    emit changed();
}

void LessonDocument::touch()
{
    isModified_ = true;
    emit changed();
}

void LessonDocument::append(const Scene& scene)
{
    if (lesson().scenes.size() >= limits::lessonScenes) {
        throw InputError(phrase("A lesson is limited to %1 scenes.", limits::lessonScenes));
    }
    requireSavable(scene);
    insert(static_cast<int>(lesson().scenes.size()), {.scene = scene});
}

void LessonDocument::replaceView(int index, const Scene& scene)
{
    requireSavable(scene);
    Scene& kept = draft_.lesson.scenes[index];
    if (&kept.view.page() != &scene.view.page()) {
        kept.focus = scene.focus;
    }
    kept.view = scene.view;
    kept.step = scene.step;
    kept.lastStep = kept.lastStep >= scene.step ? kept.lastStep : scene.lastStep;
    if (std::optional<SceneEntries>& typed = draft_.unfinished[index]) {
        typed->firstStep = entriesOf(kept).firstStep;
        typed->lastStep = entriesOf(kept).lastStep;
        if (applyEntries(*typed, kept).empty()) {
            typed.reset();
        }
    }
    emit rearranged(index);
    touch();
}

void LessonDocument::setTitle(std::string title)
{
    draft_.title = std::move(title);
    if (draft_.titleFault().empty()) {
        draft_.lesson.title = draft_.title;
    }
    touch();
}

void LessonDocument::rewrite(int index, Scene scene, const SceneEntries& entries)
{
    draft_.unfinished[index] = applyEntries(entries, scene).empty() ? std::nullopt : std::optional(entries);
    draft_.lesson.scenes[index] = std::move(scene);
    touch();
}

LessonDocument::Taken LessonDocument::take(int index)
{
    Taken taken{index, draft_.lesson.scenes[index], draft_.unfinished[index]};
    draft_.lesson.scenes.erase(draft_.lesson.scenes.begin() + index);
    draft_.unfinished.erase(draft_.unfinished.begin() + index);
    return taken;
}

void LessonDocument::insert(int index, Taken taken)
{
    draft_.lesson.scenes.insert(draft_.lesson.scenes.begin() + index, std::move(taken.scene));
    draft_.unfinished.insert(draft_.unfinished.begin() + index, std::move(taken.unfinished));
    emit rearranged(index);
    touch();
}

void LessonDocument::move(int from, int to)
{
    insert(to, take(from));
}

void LessonDocument::remove(int index)
{
    removed_.push_back(take(index));
    emit rearranged(index);
    touch();
}

void LessonDocument::restore()
{
    const Taken last = removed_.back();
    removed_.pop_back();
    insert(std::min(last.index, static_cast<int>(lesson().scenes.size())), last);
}

bool LessonDocument::canRestore() const
{
    return !removed_.empty() && lesson().scenes.size() < limits::lessonScenes;
}

} // namespace expound::ui
