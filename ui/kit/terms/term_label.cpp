#include "ui/kit/terms/term_label.h"

#include "ui/kit/terms/term_marks.h"

#include <QPainter>
#include <QTextLayout>

#include <algorithm>

namespace expound::ui {

TermLabel::TermLabel(const Appearance& appearance, const char* styleName)
    : terms_(new TermMarks(*this, appearance))
{
    setTextFormat(Qt::PlainText);
    setObjectName(styleName);
}

void TermLabel::paintEvent(QPaintEvent* event)
{
    QLabel::paintEvent(event);
    // QLabel does not tell where its words are, so they are laid out once more, as it does.
    QTextLayout layout(text(), font());
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    const QRect room = contentsRect();
    QPainter painter(this);
    terms_->beginPainting();
    terms_->mark(
        painter, text(), layout,
        QPointF(room.left() + std::max(0, indent()), room.top() + (room.height() - line.height()) / 2),
        palette().color(foregroundRole()));
}

} // namespace expound::ui
