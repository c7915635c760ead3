#pragma once

#include "engine/teaching/lesson/lesson.h"

#include <QObject>

#include <filesystem>

namespace expound::ui {

/// "My lesson": the one that is being written, and its file.
class LessonDocument : public QObject {
    Q_OBJECT

public:
    const Lesson& lesson() const { return lesson_; }
    /// Empty until it has been saved.
    const std::filesystem::path& path() const { return path_; }
    bool isModified() const { return isModified_; }

    void replace(Lesson lesson, std::filesystem::path path = {});
    void takeOver(const LessonDocument& other);
    /// Throws InputError.
    void saveAs(const std::filesystem::path& path);

    // These two throw an InputError for a scene that could not be saved and opened again.
    void append(const Scene& scene);
    /// The scene keeps its words.
    void replaceView(int index, const Scene& scene);

    void setTitle(std::string title);
    /// For a change of its words, steps or focus, which the editor itself shows.
    void rewrite(int index, Scene scene);
    void move(int from, int to);
    void remove(int index);
    bool canRestore() const { return !removed_.empty(); }
    /// Puts back the scene that was removed last.
    void restore();

signals:
    /// The list of scenes has changed, and that one is of interest.
    void rearranged(int index);
    void changed();

private:
    void touch();

    Lesson lesson_;
    std::filesystem::path path_;
    bool isModified_ = false;
    std::vector<std::pair<int, Scene>> removed_;
};

} // namespace expound::ui
