#pragma once

#include "ui/kit/page/page.h"

namespace expound::ui {

enum class Keeping { InLesson, InLink };

/// Hands the page's present view to `take`. If that may hold a private key, or lacks something on screen, the
/// user is asked first, and may refuse. A page with a wrong entry gives a warning instead.
void captureView(Page& page, Keeping keeping, const std::function<void(const Scene&)>& take);

} // namespace expound::ui
