#pragma once

#include "ui/kit/terms/glossary.h"

namespace expound::ui {

struct FoundTerm {
    const Term* term;
    int start;
    int length;
};

/// Every term in a text of the present language, from the left. Of two that begin together the longer counts,
/// so a sliding window is no mere window.
std::vector<FoundTerm> findTerms(const QString& text);

} // namespace expound::ui
