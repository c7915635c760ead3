#pragma once

#include "engine/power/core/text.h"

#include <QWidget>

#include <functional>

namespace expound::ui {

struct Reply {
    Text label;
    std::function<void()> action;
};

/// Asks without blocking. Cancel is added to the replies, and the first one is the default.
void askUser(QWidget* parent, const Text& question, const std::vector<Reply>& replies);

} // namespace expound::ui
