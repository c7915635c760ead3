#pragma once

namespace expound::ui {

/// Whether expound-cli has started this program only to have a PDF written.
bool isPdfRequest(int argc, char** argv);

/// Turns the document on standard input into a PDF on standard output. It needs no display. Throws.
void answerPdfRequest(char** argv);

} // namespace expound::ui
