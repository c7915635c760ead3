#pragma once

#include "ui/kit/state/appearance.h"

#include <QPalette>

namespace expound::ui {

// How Qt's own widgets follow the theme.

QPalette paletteOf(const Theme& theme);
QString styleSheetOf(const Appearance& appearance);

} // namespace expound::ui
