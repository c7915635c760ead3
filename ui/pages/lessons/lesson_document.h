#pragma once

#include "engine/teaching/lesson/draft.h"

#include <QObject>

#include <filesystem>

namespace expound::ui {

/// "My lesson": the one that is being written, and its file.
class LessonDocument : public QObject {
    Q_OBJECT

public:
    const Draft& draft() const { return draft_; }
    const Lesson& lesson() const { return draft_.lesson; }
    /// Empty until it has been saved.
    const std::filesystem::path& path() const { return draft_.origin.path; }
    bool isModified() const { return isModified_; }

    void replace(Lesson lesson, LessonOrigin origin = {})
    {
        reset({std::move(lesson), std::move(origin)}, false);
    }
    void recover(Draft draft) { reset(std::move(draft), true); }
    void takeOver(const LessonDocument& other);
    /// If something that was typed is missing from lesson(), this emits faultFound and throws an InputError.
    void requireWhole();
    /// Throws InputError.
    void saveAs(const std::filesystem::path& path);

    // These two throw an InputError for a scene that could not be saved and opened again.
    void append(const Scene& scene);
    /// The scene keeps its words.
    void replaceView(int index, const Scene& scene);

    void setTitle(std::string title);
    /// For a change of its words, steps or focus, which the editor itself shows. A wrong entry is kept in the
    /// draft.
    void rewrite(int index, Scene scene, const SceneEntries& entries);
    void move(int from, int to);
    void remove(int index);
    bool canRestore() const;
    /// Puts back the scene that was removed last.
    void restore();

signals:
    /// The list of scenes has changed, and that one is of interest.
    void rearranged(int index);
    void changed();
    /// In that scene, or else in the title.
    void faultFound(std::optional<int> scene);

private:
    struct Taken {
        int index;
        Scene scene;
        std::optional<SceneEntries> unfinished;
    };

    void reset(Draft draft, bool isModified);
    Taken take(int index);
    void insert(int index, Taken taken);
    void touch();

    Draft draft_;
    bool isModified_ = false;
    std::vector<Taken> removed_;
};

} // namespace expound::ui
