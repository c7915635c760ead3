#pragma once

#include "engine/labs/system/files.h"
#include "engine/teaching/lesson/lesson.h"

namespace expound {

// The .expound format, which docs/lesson-format.md describes.

/// Throws an InputError that names the place of the first fault.
Lesson decodeLesson(const Bytes& file);

/// The same lesson always gives the same bytes.
Bytes encodeLesson(const Lesson& lesson);

} // namespace expound
