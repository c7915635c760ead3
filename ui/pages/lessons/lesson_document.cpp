#include "ui/pages/lessons/lesson_document.h"

#include "engine/power/core/limits.h"
#include "engine/teaching/lesson/lesson_file.h"
#include "engine/teaching/lesson/lesson_store.h"

namespace expound::ui {

namespace {

void requireSavable(const Scene& scene)
{
    decodeLesson(encodeLesson({.scenes = {scene}}));
}

} // namespace

void LessonDocument::replace(Lesson lesson, std::filesystem::path path)
{
    lesson_ = std::move(lesson);
    path_ = std::move(path);
    isModified_ = false;
    removed_.clear();
    emit rearranged(0);
    emit changed();
}

void LessonDocument::takeOver(const LessonDocument& other)
{
    replace(other.lesson_, other.path_);
    isModified_ = other.isModified_;
    removed_ = other.removed_;
    emit changed();
}

void LessonDocument::saveAs(const std::filesystem::path& path)
{
    saveLesson(lesson_, path);
    path_ = path;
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
    if (lesson_.scenes.size() >= limits::lessonScenes) {
        throw InputError(phrase("A lesson is limited to %1 scenes.", limits::lessonScenes));
    }
    requireSavable(scene);
    lesson_.scenes.push_back(scene);
    emit rearranged(static_cast<int>(lesson_.scenes.size()) - 1);
    touch();
}

void LessonDocument::replaceView(int index, const Scene& scene)
{
    requireSavable(scene);
    Scene& kept = lesson_.scenes[index];
    if (kept.view.index() != scene.view.index()) {
        kept.focus = scene.focus;
    }
    kept.view = scene.view;
    kept.step = scene.step;
    kept.lastStep = kept.lastStep >= scene.step ? kept.lastStep : scene.lastStep;
    emit rearranged(index);
    touch();
}

void LessonDocument::setTitle(std::string title)
{
    lesson_.title = std::move(title);
    touch();
}

void LessonDocument::rewrite(int index, Scene scene)
{
    lesson_.scenes[index] = std::move(scene);
    touch();
}

void LessonDocument::move(int from, int to)
{
    const Scene moved = lesson_.scenes[from];
    lesson_.scenes.erase(lesson_.scenes.begin() + from);
    lesson_.scenes.insert(lesson_.scenes.begin() + to, moved);
    emit rearranged(to);
    touch();
}

void LessonDocument::remove(int index)
{
    removed_.emplace_back(index, lesson_.scenes[index]);
    lesson_.scenes.erase(lesson_.scenes.begin() + index);
    emit rearranged(index);
    touch();
}

void LessonDocument::restore()
{
    const int index = std::min(removed_.back().first, static_cast<int>(lesson_.scenes.size()));
    lesson_.scenes.insert(lesson_.scenes.begin() + index, removed_.back().second);
    removed_.pop_back();
    emit rearranged(index);
    touch();
}

} // namespace expound::ui
