#pragma once

#include "engine/labs/report/document.h"

// How the command line, which loads no Qt, has the window's program write a PDF: it starts that with this
// flag and the packed document on standard input, and reads the PDF from its standard output.
namespace expound {

inline constexpr std::string_view pdfRequestFlag = "--write-pdf";

/// In English, with its sentences filled in. Only the same version of Expound reads it.
Bytes packDocument(const Document& document);

/// Throws InputError.
Document unpackDocument(const Bytes& packed);

} // namespace expound
