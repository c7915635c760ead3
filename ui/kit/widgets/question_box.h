#pragma once

#include "engine/power/core/text.h"

#include <QWidget>

#include <functional>

namespace expound::ui {

struct Reply {
    Text label;
    std::function<void()> action;
};

/// Asks without blocking. The first reply is the default. A last one, which does nothing, is added.
void askUser(QWidget* parent, const Text& question, const std::vector<Reply>& replies,
             const Text& doNothing = phrase("Cancel"));

} // namespace expound::ui
