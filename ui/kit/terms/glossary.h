#pragma once

#include "engine/power/core/text.h"

#include <QString>

#include <vector>

namespace expound::ui {

struct Term {
    Text name;
    /// How it stands in sentences: spellings parted by |. One that ends in * takes any ending, and one with a
    /// capital letter must match in case. Without any, the term is never marked.
    Text spellings;
    Text meaning;
    /// Its results are facts, as in a lesson's caption.
    Text example;
};

struct GlossaryChapter {
    Text title;
    std::vector<Term> terms;
};

/// In the order in which a beginner needs them.
const std::vector<GlossaryChapter>& glossary();

/// The meaning and the worked example, in the present language, as Qt's rich text.
QString explanationOf(const Term& term);

/// A Text in the present language, as Qt's rich text.
QString richText(const Text& text);

} // namespace expound::ui
