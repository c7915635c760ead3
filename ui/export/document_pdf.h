#pragma once

#include "engine/labs/report/document.h"

namespace expound::ui {

/// On A4, with numbered pages. A section that fits on one page stays on one, and a longer table repeats its
/// headings. It holds no date, so a document always gives the same file. Any thread may call it. Throws
/// Cancelled.
Bytes pdfOf(const Document& document, const Translator& translate, const Progress& progress);

} // namespace expound::ui
