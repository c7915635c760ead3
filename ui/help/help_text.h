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

/// For that one of pages().
HelpTopic helpOnPage(std::size_t index);
HelpTopic glossary();
HelpTopic helpOnKeys();

} // namespace expound::ui
