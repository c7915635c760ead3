#pragma once

#include "engine/labs/system/files.h"
#include "engine/teaching/lesson/lesson.h"

namespace expound {

// The .expound format, which docs/lesson-format.md describes.

/// Throws an InputError that names the place of the first fault.
Lesson decodeLesson(const Bytes& file);

/// The same lesson always gives the same bytes.
Bytes encodeLesson(const Lesson& lesson);

/// The InputError names the file too.
Lesson openLesson(const std::filesystem::path& path);

/// Writes all of it or nothing, and never a file that could not be opened again. Only the owner can read one
/// that may hold a private key. Throws InputError.
void saveLesson(const Lesson& lesson, const std::filesystem::path& path);

} // namespace expound
