#include "ui/kit/widgets/pseudocode_view.h"

#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/typeset.h"

namespace expound::ui {

PseudocodeView::PseudocodeView(const Appearance& appearance) : ThemedWidget(appearance, {21, 10.5})
{
    setAccessibleName(plainText(phrase("Pseudocode")));
}

void PseudocodeView::present(std::vector<const Line*> lines, const Line* current, QColor Theme::* color,
                             std::vector<const Line*> alsoRun)
{
    lines_ = std::move(lines);
    current_ = current;
    color_ = color;
    alsoRun_ = std::move(alsoRun);
    setAccessibleDescription(current != nullptr ? plainText(current->code) : QString());
    update();
}

void PseudocodeView::paintEvent(QPaintEvent*)
{
    // A low, wide card takes two columns.
    const int columns = width() > 5 * height() && lines_.size() > 4 ? 2 : 1;
    const int rows = std::max(1, (static_cast<int>(lines_.size()) + columns - 1) / columns);
    const double columnWidth = static_cast<double>(width()) / columns;
    const double pitch = std::min(2.1 * em(), static_cast<double>(height()) / rows);
    const double numberWidth = 1.7 * em();
    const double indent = 1.1 * em();

    // One size for all lines: the largest at which each fits in bold.
    double ems = std::min(1.12, 0.74 * pitch / em());
    for (const Line* line : lines_) {
        const double room = columnWidth - numberWidth - line->indent * indent - 0.4 * em();
        ems = std::min(ems, room / widthOf(line->code, textFont(1, QFont::DemiBold)));
    }

    QPainter painter(this);
    for (int number = 1; const Line* line : lines_) {
        const auto [column, place] = std::div(number - 1, rows);
        const QRectF row(column * columnWidth, place * pitch, columnWidth, pitch);
        const bool isCurrent = line == current_;
        if (isCurrent) {
            drawBox(painter, row.adjusted(1, 1, -1, -1), 0.35 * em(), theme().tint(theme().*color_),
                    theme().*color_, 0.1 * em());
        } else if (std::ranges::count(alsoRun_, line) > 0) {
            drawBox(painter, row.adjusted(1, 1, -1, -1), 0.35 * em(), theme().tint(theme().muted));
        }
        drawFitted(painter, {row.left(), row.top(), numberWidth - 0.55 * em(), pitch}, number++,
                   {digitFont(0.8), theme().muted, atRight});
        drawFitted(painter, row.adjusted(numberWidth + line->indent * indent, 0, 0, 0), line->code,
                   {textFont(ems, isCurrent ? QFont::DemiBold : QFont::Normal), theme().ink});
    }
}

} // namespace expound::ui
