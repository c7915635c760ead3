#pragma once

#include "ui/kit/page/page.h"

namespace expound::ui {

/// Any page but Lessons, which needs the window's lesson.
Page* makePage(const PageInfo& info, Appearance& appearance);

} // namespace expound::ui
