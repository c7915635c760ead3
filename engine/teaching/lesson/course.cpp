#include "engine/teaching/lesson/course.h"

#include <algorithm>
#include <iterator>

namespace expound {

const std::vector<CourseEntry>& course()
{
    static const std::vector<CourseEntry> all{
        {"binary", phrase("Read the exponent in binary")},
        {"windows", phrase("CLNW, VLNW, and skipping zeros")},
        {"chains", phrase("How short can it get?")},
        {"rsa", phrase("A key, a message, and why it works")},
        {"arithmetic", phrase("Montgomery and Barrett")},
        {"timing", phrase("The methods on real keys")},
        {"leakage", phrase("Reading a key off its power")},
    };
    return all;
}

std::vector<std::string_view> shippedLessonNames()
{
    std::vector<std::string_view> names{"lecture"};
    std::ranges::transform(course(), std::back_inserter(names), &CourseEntry::name);
    return names;
}

} // namespace expound
