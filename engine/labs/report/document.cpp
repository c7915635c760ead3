#include "engine/labs/report/document.h"

#include "engine/labs/report/escaping.h"

#include <sstream>

namespace expound {

Bytes markdownOf(const Document& document, const Translator& translate)
{
    const auto escaped = [&translate](const Text& text) { return toMarkdown(text.spans(translate)); };
    std::ostringstream out;
    out << "# " << escaped(document.title) << '\n';
    for (const Document::Section& section : document.sections) {
        out << (section.startsPage ? "\n---\n" : "") << "\n## " << escaped(section.heading) << '\n';
        for (const Text& paragraph : section.paragraphs) {
            out << '\n' << escaped(paragraph) << '\n';
        }
        if (section.table) {
            writeTable(out << '\n', *section.table, TableFormat::Markdown, translate);
        }
    }
    return out.str();
}

Bytes latexOf(const Document& document, const Translator& translate)
{
    const auto escaped = [&translate](const Text& text) { return toLatex(text.spans(translate)); };
    std::ostringstream out;
    out << "\\documentclass[a4paper]{article}\n\\usepackage[margin=2cm"
        << (document.isLandscape ? ",landscape" : "")
        << "]{geometry}\n\\usepackage{longtable}\n\\setlength{\\parindent}{0pt}\n\\setlength{\\parskip}{1ex}"
           "\n"
        << "\\begin{document}\n\\section*{" << escaped(document.title) << "}\n";
    for (const Document::Section& section : document.sections) {
        out << (section.startsPage ? "\n\\clearpage" : "") << '\n';
        if (!section.heading.empty()) {
            out << "\\subsection*{" << escaped(section.heading) << "}\n";
        }
        for (const Text& paragraph : section.paragraphs) {
            out << escaped(paragraph) << "\n\n";
        }
        if (section.table) {
            writeTable(out, *section.table, TableFormat::LongLatex, translate);
        }
    }
    out << "\\end{document}\n";
    return out.str();
}

Bytes writeDocument(const Document& document, DocumentFormat format, const PdfWriter& pdfOf,
                    const Translator& translate)
{
    return format == DocumentFormat::Pdf     ? pdfOf(document)
           : format == DocumentFormat::Latex ? latexOf(document, translate)
                                             : markdownOf(document, translate);
}

} // namespace expound
