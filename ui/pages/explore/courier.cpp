#include "ui/pages/explore/courier.h"

#include "ui/kit/widgets/typeset.h"

namespace expound::ui {

Courier::Courier(const Appearance& appearance, QWidget* parent) : ThemedWidget(appearance, {3.6, 2})
{
    setParent(parent);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    flight_.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&flight_, &QAbstractAnimation::stateChanged, this,
            [this](QAbstractAnimation::State state) { setVisible(state == QAbstractAnimation::Running); });
}

void Courier::carry(const Text& label, QPoint from, QPoint to, Motion motion)
{
    label_ = label;
    resize(sizeHint());
    raise();
    flight_.setStartValue(from - rect().center());
    flight_.setEndValue(to - rect().center());
    flight_.setDuration(static_cast<int>(motion.count()));
    flight_.start();
}

void Courier::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    drawBox(painter, rect(), 0.5 * em(), theme().table);
    drawFitted(painter, rect(), label_, {textFont(1.25, QFont::Bold), theme().onAccent, Qt::AlignCenter});
}

} // namespace expound::ui
