#pragma once

#include "engine/power/core/text.h"

#include <QWidget>

namespace expound::ui {

/// For a fault that belongs to no field. It does not block.
void showWarning(QWidget* parent, const Text& message);

} // namespace expound::ui
