#include "ui/kit/widgets/fit_text.h"

#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/clipboard.h"
#include "ui/kit/widgets/typeset.h"

#include <QKeyEvent>

namespace expound::ui {

FitText::FitText(const Appearance& appearance, const QString& name, Style style)
    : ThemedWidget(appearance, {style.leastWidthEms, 1.32 * style.ems * style.lines}), style_(style)
{
    setAccessibleName(name);
}

void FitText::setText(const Text& text)
{
    text_ = text;
    setAccessibleDescription(plainText(text));
    update();
}

void FitText::setCopied(std::function<Text()> whole)
{
    whole_ = std::move(whole);
    setFocusPolicy(whole_ ? Qt::TabFocus : Qt::NoFocus);
    setCursor(whole_ ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setToolTip(whole_ ? plainText(phrase("Click to copy, with every digit")) : QString());
}

void FitText::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (hasFocus()) {
        drawBox(painter, rect(), 0.3 * em(), theme().tint(theme().squaring));
    }
    drawFitted(painter, rect(), text_,
               {appearance().font(style_.ems, style_.weight, style_.face), theme().*style_.color,
                style_.alignment, style_.lines > 1});
}

void FitText::mousePressEvent(QMouseEvent*)
{
    copy();
}

void FitText::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
        event->matches(QKeySequence::Copy)) {
        copy();
    } else {
        ThemedWidget::keyPressEvent(event);
    }
}

void FitText::copy()
{
    if (whole_) {
        copyToClipboard(plainText(whole_()), mapToGlobal(rect().center()));
    }
}

} // namespace expound::ui
