#pragma once

#include "engine/labs/report/table.h"
#include "engine/labs/system/files.h"
#include "engine/power/core/progress.h"

#include <optional>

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

Bytes markdownOf(const Document& document, const Translator& translate);

/// A whole file for pdfLaTeX.
Bytes latexOf(const Document& document, const Translator& translate);

/// A PDF takes Qt, which the engine does not use.
using PdfWriter = std::function<Bytes(const Document&)>;

Bytes writeDocument(const Document& document, DocumentFormat format, const PdfWriter& pdfOf,
                    const Translator& translate = {});

} // namespace expound
