#pragma once

#include "ui/shell/launch_options.h"
#include "ui/shell/main_window.h"

namespace expound::ui {

/// As the options change the kept ones, for this run.
Preferences preferencesFor(const LaunchOptions& options, Preferences kept);

/// Shows the window, with what the options ask for. Throws InputError.
void launch(MainWindow& window, const LaunchOptions& options);

/// Goes where the part of a link after its # leads. A damaged one gets a message, and changes nothing.
void openLink(MainWindow& window, const QString& fragment);

} // namespace expound::ui
