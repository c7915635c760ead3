#pragma once

#include "ui/kit/page/help_topic.h"

namespace expound::ui {

HelpTopic helpOnKeys();

/// What every page's help ends with.
std::vector<HelpEntry> helpOnEveryPage();

} // namespace expound::ui
