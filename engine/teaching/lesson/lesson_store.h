#pragma once

#include "engine/labs/system/files.h"
#include "engine/teaching/lesson/lesson.h"

namespace expound {

/// A lesson's file, as it was when last read or written.
struct LessonOrigin {
    /// Empty for a lesson that has never been saved.
    std::filesystem::path path;
    /// SHA-256 of the contents, in hexadecimal. Dates would not do: a USB stick counts in steps of 2 s.
    std::string digest;

    /// Whether saving there would destroy something that has not been read.
    bool hasChanged() const;
};

struct StoredLesson {
    Lesson lesson;
    LessonOrigin origin;
};

/// The InputError names the file too.
StoredLesson openStoredLesson(const std::filesystem::path& path);

inline Lesson openLesson(const std::filesystem::path& path)
{
    return openStoredLesson(path).lesson;
}

/// Writes all of it or nothing, and never a file that could not be opened again. Only the owner can read one
/// that may hold a private key. Throws InputError.
LessonOrigin saveLesson(const Lesson& lesson, const std::filesystem::path& path);

} // namespace expound
