#pragma once

#include "engine/teaching/lesson/lesson.h"

namespace expound::ui {

/// The files of resources/lessons, in the order of a course.
inline constexpr std::array<std::string_view, 8> shippedLessonNames{
    "lecture", "binary", "windows", "chains", "timing", "leakage", "rsa", "arithmetic"};

/// In the present language. Throws an InputError if there is no such lesson.
Lesson shippedLesson(std::string_view name);

} // namespace expound::ui
