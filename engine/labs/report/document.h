#pragma once

#include "engine/labs/report/table.h"
#include "engine/labs/system/files.h"
#include "engine/power/core/progress.h"

namespace expound {

/// Headed sections of text and tables, for paper.
struct Document {
    struct Section {
        Text heading;
        std::vector<Text> paragraphs;
        std::optional<Table> table;
        bool startsPage = false;
    };

    Text title;
    std::vector<Section> sections;
    bool isLandscape = false;
};

enum class DocumentFormat { Pdf, Latex, Markdown };

/// The LaTeX is a whole file for pdfLaTeX. Throws Cancelled.
Bytes writeDocument(const Document& document, DocumentFormat format, const Translator& translate = {},
                    const Progress& progress = {});

} // namespace expound
