#include "ui/export/document_pdf.h"

#include "ui/export/paper_block.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QUuid>

#include <algorithm>

namespace expound::ui {

namespace {

using paper::Block;
using paper::Style;

/// Fills pages from the top.
class Typesetter {
public:
    Typesetter(QPdfWriter& pdf, const Translator& translate)
        : pdf_(pdf),
          painter_(&pdf),
          width_(pdf.width() - 2 * margin),
          bottom_(pdf.height() - margin),
          translate_(translate)
    {
    }

    void setTitle(const Text& title) { draw(paragraph(title, Style::Title)); }

    void setSection(const Document::Section& section)
    {
        std::vector<Block> blocks;
        if (!section.heading.empty()) {
            blocks.push_back(paragraph(section.heading, Style::Heading));
        }
        for (const Text& text : section.paragraphs) {
            blocks.push_back(paragraph(text, Style::Body));
        }
        const std::size_t headingRow = blocks.size();
        std::size_t tableEnd = headingRow;
        if (section.table) {
            std::ranges::move(paper::rowsOf(*section.table, width_, translate_), std::back_inserter(blocks));
            tableEnd = blocks.size();
            blocks.push_back({.spaceAfter = paper::gap});
            for (const Text& note : section.table->notes) {
                blocks.push_back(paragraph(note, Style::Body));
            }
        }

        double height = 0;
        std::ranges::for_each(blocks, [&height](const Block& block) { height += block.height(); });
        // A section of several pages at least keeps its heading off the foot of one.
        const double leastStart = (bottom_ - margin) / 5;
        top_ += 2 * paper::gap;
        if (section.startsPage || top_ + (fitsAPage(height) ? height : leastStart) > bottom_) {
            turnPage();
        }
        for (std::size_t i = 0; i < blocks.size(); ++i) {
            if (top_ + blocks[i].height() > bottom_ && fitsAPage(blocks[i].height()) &&
                !blocks[i].cells.empty()) {
                turnPage();
                if (i > headingRow && i < tableEnd) {
                    draw(blocks[headingRow]);
                }
            }
            draw(blocks[i]);
        }
    }

    void numberPage()
    {
        paper::paragraphOf(Text(++pagesDone_).spans(), Style::Body, width_, Qt::AlignHCenter)
            .drawLine(painter_, 0, {margin, bottom_ + 3 * paper::gap});
    }

private:
    static constexpr double margin = 560;

    bool fitsAPage(double height) const { return margin + height <= bottom_; }

    Block paragraph(const Text& text, Style style) const
    {
        return paper::paragraphOf(text.spans(translate_), style, width_);
    }

    void turnPage()
    {
        numberPage();
        pdf_.newPage();
        top_ = margin;
    }

    void draw(const Block& block)
    {
        for (int line = 0; line < block.lineCount(); ++line) {
            if (top_ + block.lineHeight > bottom_) {
                turnPage();
            }
            block.drawLine(painter_, line, {margin, top_});
            top_ += block.lineHeight;
        }
        top_ += block.spaceAfter;
        if (constexpr double thickness = 4; block.ruleWidth > 0) {
            painter_.fillRect(QRectF(margin, top_ - 3 * thickness, block.ruleWidth, thickness), Qt::black);
        }
    }

    QPdfWriter& pdf_;
    QPainter painter_;
    double width_;
    double bottom_;
    double top_ = margin;
    int pagesDone_ = 0;
    const Translator& translate_;
};

/// Qt has no switch for them. Spaces take their place, since the file's index counts bytes.
void blankDates(Bytes& pdf)
{
    for (const char* key : {"/CreationDate (", "/ModDate ("}) {
        if (const std::size_t start = pdf.find(key); start != Bytes::npos) {
            const std::size_t length = pdf.find(')', start) + 1 - start;
            pdf.replace(start, length, length, ' ');
        }
    }
}

} // namespace

Bytes pdfOf(const Document& document, const Translator& translate, const Progress& progress)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    {
        QPdfWriter pdf(&file);
        pdf.setResolution(paper::unitsPerInch);
        pdf.setPageLayout({QPageSize(QPageSize::A4),
                           document.isLandscape ? QPageLayout::Landscape : QPageLayout::Portrait,
                           {}});
        pdf.setTitle(QString::fromStdString(document.title.plain(translate)));
        pdf.setCreator("Expound");
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        // From here on, Qt would add a random id, and the date once more.
        pdf.setDocumentId(QUuid::createUuidV5({}, pdf.title()));
        pdf.setDocumentXmpMetadata(R"(<x:xmpmeta xmlns:x="adobe:ns:meta/"/>)");
#endif
        Typesetter typesetter(pdf, translate);
        typesetter.setTitle(document.title);
        for (double done = 0; const Document::Section& section : document.sections) {
            progress.report(done++ / static_cast<double>(document.sections.size()));
            typesetter.setSection(section);
        }
        typesetter.numberPage();
    }
    Bytes bytes = file.data().toStdString();
    blankDates(bytes);
    return bytes;
}

} // namespace expound::ui
