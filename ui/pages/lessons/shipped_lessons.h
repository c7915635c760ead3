#pragma once

#include "engine/teaching/lesson/course.h"
#include "engine/teaching/lesson/lesson.h"

namespace expound::ui {

/// In the present language. Throws an InputError if there is no such lesson.
Lesson shippedLesson(std::string_view name);

} // namespace expound::ui
