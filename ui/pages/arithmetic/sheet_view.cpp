#include "ui/pages/arithmetic/sheet_view.h"

#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/typeset.h"

#include <QScrollBar>

namespace expound::ui {

SheetView::SheetView(const Appearance& appearance) : appearance_(appearance)
{
    setAccessibleName(plainText(phrase("The sheet")));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    viewport()->setAutoFillBackground(false);
    connect(&appearance, &Appearance::changed, this, &SheetView::follow);
}

void SheetView::present(std::shared_ptr<const Walkthrough> walk, int step)
{
    walk_ = std::move(walk);
    step_ = step;
    follow();

    constexpr int mostDescribed = 40;
    const int row = step > 0 ? walk_->steps[step - 1].focus.row : 0;
    QStringList texts;
    for (int slot = 0; slot < std::min(columnCount(), mostDescribed); ++slot) {
        if (const Walkthrough::Writing* writing = walk_->writingAt({row, slotOf(slot)}, step)) {
            texts += plainText(writing->text);
        }
    }
    setAccessibleDescription(texts.join(' '));
}

QSizeF SheetView::cellSize() const
{
    const double em = appearance_.em();
    const double room = (width() - labelWidth() - em) / columnCount();
    const double tall =
        std::clamp((height() - em) / (static_cast<double>(walk_->rows.size()) + (isTable() ? 1 : 0)),
                   (appearance_.isPresenting() ? 2.6 : 1.9) * em, (isTable() ? 2.8 : 3.8) * em);
    const double least = (0.9 + 0.62 * walk_->widestCell) * em;
    return {isTable() ? room : std::clamp(room, least, std::max(least, 0.5 * tall * least / em)), tall};
}

QSize SheetView::cellsInView() const
{
    return {std::max(1, static_cast<int>((viewport()->width() - labelWidth()) / cellSize().width() + 0.01)),
            std::max(1, static_cast<int>(viewport()->height() / cellSize().height()) - (isTable() ? 1 : 0))};
}

void SheetView::follow()
{
    if (!walk_) {
        return;
    }
    const auto bring = [](QScrollBar* bar, int count, int shown, int wanted) {
        bar->setRange(0, std::max(0, count - shown));
        bar->setPageStep(shown);
        if (wanted < bar->value() || wanted >= bar->value() + shown - 1) {
            bar->setValue(wanted - 2 * shown / 3);
        }
    };
    const Walkthrough::Place focus = step_ > 0 ? walk_->steps[step_ - 1].focus : Walkthrough::Place{0, 0};
    setVerticalScrollBarPolicy(appearance_.isPresenting() ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    bring(horizontalScrollBar(), columnCount(), cellsInView().width(), slotOf(focus.column));
    bring(verticalScrollBar(), static_cast<int>(walk_->rows.size()), cellsInView().height(), focus.row);
    viewport()->update();
}

void SheetView::paintCell(QPainter& painter, Walkthrough::Place place, const QRectF& box) const
{
    const Walkthrough::Writing* writing = walk_->writingAt(place, step_);
    if (writing == nullptr || writing->text.empty()) {
        return;
    }
    const Theme& theme = appearance_.theme();
    const double em = appearance_.em();
    const bool isCarry = walk_->rows[place.row].holdsCarries;
    const QRectF inner = box.adjusted(0.1 * em, 0.14 * em, -0.1 * em, -0.1 * em);
    if (step_ > 0 && writing->step == step_) {
        drawBox(painter, inner, 0.35 * em, mixed(theme.card, theme.good, 0.22));
    }
    if (step_ > 0 && std::ranges::count(walk_->steps[step_ - 1].reads, place) > 0) {
        drawBox(painter, inner, 0.35 * em, {}, theme.table, 0.14 * em);
    }
    const double ems =
        isTable() ? 1.25
                  : std::min(0.6 * box.height(), (box.width() - 0.6 * em) / (0.62 * walk_->widestCell)) / em *
                        (isCarry ? 0.72 : 1);
    drawFitted(painter, inner.adjusted(0.15 * em, -0.2 * em, -0.15 * em, 0.2 * em), writing->text,
               {appearance_.font(ems, QFont::Medium, Face::Digits), isCarry ? theme.table : theme.ink,
                Qt::AlignCenter});
}

void SheetView::paintEvent(QPaintEvent*)
{
    if (!walk_) {
        return;
    }
    QPainter painter(viewport());
    const Theme& theme = appearance_.theme();
    const QSizeF cell = cellSize();
    const int slotCount = std::min(columnCount(), cellsInView().width());
    const double left =
        labelWidth() + std::max(0.0, viewport()->width() - labelWidth() - slotCount * cell.width()) / 2;
    const auto boxAt = [&](int slot, double top) { return QRectF({left + slot * cell.width(), top}, cell); };
    for (int slot = 0; const Text& heading : walk_->headings) {
        drawFitted(painter, boxAt(slot++, 0), heading,
                   {appearance_.font(1, QFont::DemiBold), theme.muted, Qt::AlignCenter});
    }
    double top = isTable() ? cell.height() : 0;
    for (int row = verticalScrollBar()->value();
         row < std::ssize(walk_->rows) && walk_->rows[row].step <= step_ &&
         top + cell.height() <= viewport()->height() + 1;
         ++row, top += cell.height()) {
        if (walk_->rows[row].isRuledAbove) {
            painter.fillRect(QRectF(left, top, slotCount * cell.width(), 0.09 * appearance_.em()),
                             theme.muted);
        }
        drawFitted(painter, {left - labelWidth(), top, labelWidth() - appearance_.pixels(0.6), cell.height()},
                   walk_->rows[row].label,
                   {appearance_.font(1.1), theme.muted,
                    (isTable() ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter});
        for (int slot = 0; slot < slotCount; ++slot) {
            paintCell(painter, {row, slotOf(slot + horizontalScrollBar()->value())}, boxAt(slot, top));
        }
    }
}

} // namespace expound::ui
