#include "app/cli/delegated_pdf.h"

#include "engine/labs/report/document_transfer.h"
#include "engine/labs/system/programs.h"

#include <stdexcept>

namespace expound::cli {

Bytes delegatedPdfOf(const Document& document)
{
    const std::optional<std::filesystem::path> writer = siblingProgram("expound");
    if (!writer) {
        throw std::runtime_error(
            "A PDF is written by the program expound, which needs Qt and is not in the "
            "folder of expound-cli; put it there, or choose --format latex or markdown.");
    }
    std::optional<Bytes> pdf = outputOf(*writer, pdfRequestFlag, packDocument(document));
    if (!pdf) {
        throw std::runtime_error(writer->string() +
                                 " could not write the PDF; choose --format latex or markdown.");
    }
    return std::move(*pdf);
}

} // namespace expound::cli
