#pragma once

#include "ui/kit/page/help_topic.h"

namespace expound::ui {

HelpTopic glossary();
HelpTopic helpOnKeys();

} // namespace expound::ui
