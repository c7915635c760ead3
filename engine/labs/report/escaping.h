#pragma once

#include "engine/power/core/text.h"

namespace expound {

/// Quoted as RFC 4180 asks. Text that a spreadsheet would run as a formula gets a leading apostrophe.
std::string spreadsheetField(std::string text, char separator);

std::string toMarkdown(const std::vector<Span>& spans);

/// For Qt's rich text.
std::string toMarkup(const std::vector<Span>& spans);

/// For pdfLaTeX's text mode, with no package. A character that it lacks is written as its code, [U+4E2D].
std::string toLatex(const std::vector<Span>& spans);

} // namespace expound
