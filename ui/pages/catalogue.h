#pragma once

#include "ui/kit/page/page.h"

namespace expound::ui {

/// Any page but Learn and Lessons, which need the window's lessons.
Page* makePage(const PageInfo& info, Appearance& appearance);

} // namespace expound::ui
