#pragma once

#include "ui/kit/widgets/controls.h"

namespace expound::ui {

/// With the gaps and margins that every page has.
QBoxLayout* makeContentColumn(const Appearance& appearance);

/// A page's content, which scrolls when the window is too low for it, above a foot that stays in view.
QLayout* pageLayout(const Appearance& appearance, QLayout* content, QWidget* foot = nullptr);

} // namespace expound::ui
