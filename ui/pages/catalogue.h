#pragma once

#include "ui/kit/page/page.h"

namespace expound::ui {

/// In the order of pages(), but for Lessons, the last, which needs the window's lesson.
std::vector<Page*> makePages(Appearance& appearance);

} // namespace expound::ui
