#pragma once

#include "engine/core/text.h"

namespace expound {

/// Quoted as RFC 4180 asks. Text that a spreadsheet would run as a formula gets a leading apostrophe.
std::string spreadsheetField(std::string text, char separator);

std::string toMarkdown(const std::vector<Span>& spans);

/// For LaTeX's text mode, with no package.
std::string toLatex(const std::vector<Span>& spans);

} // namespace expound
