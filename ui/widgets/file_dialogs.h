#pragma once

#include "engine/core/text.h"

#include <QFileDialog>

namespace expound::ui {

/// Opens a dialog without blocking. One for saving asks before a file is replaced.
void askForFile(QWidget* parent, const Text& title, QFileDialog::AcceptMode mode, const QString& suggestion,
                const std::function<void(const std::string& path)>& chosen);

} // namespace expound::ui
