#pragma once

#include "engine/power/core/text.h"

namespace expound::ui {

struct HelpEntry {
    Text term;
    Text meaning;
};

struct HelpTopic {
    Text title;
    Text introduction;
    std::vector<HelpEntry> entries;
};

} // namespace expound::ui
