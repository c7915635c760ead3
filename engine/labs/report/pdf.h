#pragma once

#include "engine/labs/report/document.h"

namespace expound {

/// On A4. A section that fits on one page stays on one. Throws Cancelled.
Bytes pdfOf(const Document& document, const Translator& translate, const Progress& progress);

} // namespace expound
