#include "engine/labs/report/pdf.h"

#include "engine/labs/report/escaping.h"
#include "engine/power/core/owned.h"

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#include <numeric>

namespace expound {

namespace {

// In points.
constexpr double shortSide = 595.28;
constexpr double longSide = 841.89;
constexpr double margin = 56;
constexpr double gap = 6;
constexpr double columnGap = 16;

constexpr const char* titleFont = "Inter, Sans Bold 16px";
constexpr const char* headingFont = "Inter, Sans Bold 12px";
constexpr const char* columnFont = "Inter, Sans Bold 9.5px";
constexpr const char* bodyFont = "Inter, Sans 10px";

/// Texts that stand side by side, and so never part at the end of a page.
struct Band {
    struct Piece {
        std::shared_ptr<PangoLayout> layout;
        double left = 0;
    };

    std::vector<Piece> pieces;
    double height = 0;
    double ruleWidth = 0;
};

PangoRectangle extentOf(PangoLayout* layout)
{
    PangoRectangle extent;
    pango_layout_get_pixel_extents(layout, nullptr, &extent);
    return extent;
}

class Typesetter {
public:
    Typesetter(cairo_surface_t* surface, double width, double height, const Translator& translate)
        : cairo_(owned<cairo_destroy>(cairo_create(surface))),
          width_(width - 2 * margin),
          bottom_(height - margin),
          translate_(translate)
    {
    }

    Band paragraph(const Text& text, const char* font) const
    {
        const std::shared_ptr<PangoLayout> layout = layOut(text, font);
        pango_layout_set_width(layout.get(), pango_units_from_double(width_));
        return {{{layout}}, extentOf(layout.get()).height + gap};
    }

    std::vector<Band> bandsOf(const Document::Section& section) const
    {
        std::vector<Band> bands{{.height = 2 * gap}};
        if (!section.heading.empty()) {
            bands.push_back(paragraph(section.heading, headingFont));
        }
        for (const Text& text : section.paragraphs) {
            bands.push_back(paragraph(text, bodyFont));
        }
        if (section.table) {
            std::ranges::move(rowsOf(*section.table), std::back_inserter(bands));
            for (const Text& note : section.table->notes) {
                bands.push_back(paragraph(note, bodyFont));
            }
        }
        return bands;
    }

    void keepTogether(const std::vector<Band>& bands)
    {
        const double height =
            std::transform_reduce(bands.begin(), bands.end(), 0.0, std::plus(), std::mem_fn(&Band::height));
        if (top_ + height > bottom_ && margin + height <= bottom_) {
            turnPage();
        }
        std::ranges::for_each(bands, [this](const Band& band) { draw(band); });
    }

    /// Numbers the page, and puts it out.
    void turnPage()
    {
        const std::shared_ptr<PangoLayout> number = layOut(++pagesDone_, bodyFont);
        cairo_move_to(cairo_.get(), margin + (width_ - extentOf(number.get()).width) / 2, bottom_ + 3 * gap);
        pango_cairo_show_layout(cairo_.get(), number.get());
        cairo_show_page(cairo_.get());
        top_ = margin;
    }

private:
    std::shared_ptr<PangoLayout> layOut(const Text& text, const char* font) const
    {
        const auto layout = owned<g_object_unref>(pango_cairo_create_layout(cairo_.get()));
        pango_context_set_round_glyph_positions(pango_layout_get_context(layout.get()), 0);
        pango_layout_set_font_description(
            layout.get(), owned<pango_font_description_free>(pango_font_description_from_string(font)).get());
        pango_layout_set_markup(layout.get(), toMarkup(text.spans(translate_)).c_str(), -1);
        return layout;
    }

    std::vector<Band> rowsOf(const Table& table) const
    {
        constexpr double rowHeight = 15.5;
        std::vector<Band> rows(table.rowCount + 1, {.height = rowHeight});
        for (const Column& column : table.columns) {
            rows.front().pieces.push_back({layOut(column.heading, columnFont)});
        }
        for (int i = 0; i < table.rowCount; ++i) {
            for (const Text& cell : table.row(i)) {
                rows[i + 1].pieces.push_back({layOut(cell, bodyFont)});
            }
        }
        double left = 0;
        for (std::size_t i = 0; i < table.columns.size(); ++i) {
            const auto widthIn = [i](const Band& row) { return extentOf(row.pieces[i].layout.get()).width; };
            const double width = std::ranges::max(rows | std::views::transform(widthIn));
            for (Band& row : rows) {
                row.pieces[i].left =
                    left + (table.columns[i].alignment == Alignment::Right ? width - widthIn(row) : 0);
            }
            left += width + columnGap;
        }
        rows.front().ruleWidth = rows.back().ruleWidth = left - columnGap;
        rows.push_back({.height = gap});
        return rows;
    }

    void draw(const Band& band)
    {
        constexpr double baseline = 11;
        if (top_ + band.height > bottom_) {
            turnPage();
        }
        for (const Band::Piece& piece : band.pieces) {
            cairo_move_to(cairo_.get(), margin + piece.left,
                          top_ + baseline -
                              pango_units_to_double(pango_layout_get_baseline(piece.layout.get())));
            pango_cairo_show_layout(cairo_.get(), piece.layout.get());
        }
        top_ += band.height;
        cairo_rectangle(cairo_.get(), margin, top_ - 1, band.ruleWidth, 0.4);
        cairo_fill(cairo_.get());
    }

    std::shared_ptr<cairo_t> cairo_;
    double width_;
    double bottom_;
    double top_ = margin;
    int pagesDone_ = 0;
    const Translator& translate_;
};

} // namespace

Bytes pdfOf(const Document& document, const Translator& translate, const Progress& progress)
{
    Bytes file;
    const auto append = [](void* bytes, const unsigned char* data, unsigned length) {
        static_cast<Bytes*>(bytes)->append(data, data + length);
        return CAIRO_STATUS_SUCCESS;
    };
    const double width = document.isLandscape ? longSide : shortSide;
    const double height = document.isLandscape ? shortSide : longSide;
    const auto surface =
        owned<cairo_surface_destroy>(cairo_pdf_surface_create_for_stream(append, &file, width, height));
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE,
                                   document.title.plain(translate).c_str());
    // With no date in it, a seed always gives the same file.
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");

    Typesetter typesetter(surface.get(), width, height, translate);
    typesetter.keepTogether({typesetter.paragraph(document.title, titleFont)});
    for (double done = 0; const Document::Section& section : document.sections) {
        progress.report(done++ / static_cast<double>(document.sections.size()));
        if (section.startsPage) {
            typesetter.turnPage();
        }
        typesetter.keepTogether(typesetter.bandsOf(section));
    }
    typesetter.turnPage();
    cairo_surface_finish(surface.get());
    return file;
}

} // namespace expound
