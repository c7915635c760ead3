#pragma once

#include "engine/labs/report/table.h"

#include <QTextLayout>

#include <memory>

// Paragraphs and rows of tables, laid out for paper. Lengths are in tenths of a point.
namespace expound::ui::paper {

inline constexpr int unitsPerInch = 720;
inline constexpr double gap = 60;

enum class Style { Title, Heading, ColumnHeading, Body };

/// Texts that stand side by side, each broken into lines.
struct Block {
    struct Cell {
        std::unique_ptr<QTextLayout> text;
        double left = 0;
    };

    std::vector<Cell> cells;
    double lineHeight = 0;
    double spaceAfter = 0;
    /// Of a line drawn under it.
    double ruleWidth = 0;

    int lineCount() const;
    double height() const { return lineCount() * lineHeight + spaceAfter; }
    void drawLine(QPainter& painter, int line, QPointF corner) const;
};

Block paragraphOf(const std::vector<Span>& spans, Style style, double width,
                  Qt::Alignment alignment = Qt::AlignLeft);

/// The headings come first. If the table is wider than `width`, its widest columns wrap.
std::vector<Block> rowsOf(const Table& table, double width, const Translator& translate);

} // namespace expound::ui::paper
