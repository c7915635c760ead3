#pragma once

#include "engine/power/core/text.h"

namespace expound {

struct CourseEntry {
    /// Of its file in resources/lessons, and for --lesson.
    std::string_view name;
    Text blurb;
    /// The scene whose picture stands for the lesson, from 0.
    int coverScene = 0;
};

/// In the order in which a student takes them.
const std::vector<CourseEntry>& course();

/// The lecture, and then the course.
std::vector<std::string_view> shippedLessonNames();

} // namespace expound
