#include "ui/pages/learn/live_example.h"

#include "engine/power/include/expound/run.h"
#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/typeset.h"

#include <QKeyEvent>

namespace expound::ui {

LiveExample::LiveExample(const Appearance& appearance) : ThemedWidget(appearance, {27, 12.2})
{
    setAccessibleName(plainText(phrase("A live example")));
    setFocusPolicy(Qt::TabFocus);
    clock_.setInterval(900);
    clock_.callOnTimeout(this, [this] {
        if (++stepsShown_ == stepCount()) {
            clock_.stop();
        }
        update();
    });
    setExponent(26);
}

void LiveExample::setExponent(int exponent)
{
    constexpr int topBit = 1 << (bitCount - 1);
    exponent_ = topBit | (exponent & (topBit - 1));
    steps_.clear();
    std::vector<Text> powers;
    Run run(PowerPlan(exponent_, "binary-lr"), base, modulus);
    while (const std::optional<Event> event = run.next()) {
        if (event->isStep()) {
            steps_.push_back(*event);
            powers.push_back(formula("%1^{%2} ≡ %3", base, event->result->exponent, *event->result->value));
        }
    }
    setAccessibleDescription(plainText(joined(powers, ", ")));
    play();
    emit exponentChanged();
}

void LiveExample::play()
{
    const bool moves = appearance().preferences().motion && isVisible();
    stepsShown_ = moves ? 0 : stepCount();
    moves ? clock_.start() : clock_.stop();
    update();
}

QRectF LiveExample::boxOfBit(int place) const
{
    const double pitch = 3.4 * em();
    return {(width() + bitCount * pitch) / 2 - (place + 0.95) * pitch, 0.2 * em(), 0.9 * pitch, 3.8 * em()};
}

void LiveExample::paintBit(QPainter& painter, int place) const
{
    const int bit = exponent_ >> place & 1;
    const bool isRead =
        clock_.isActive() && place == (stepsShown_ > 0 ? steps_[stepsShown_ - 1].place : bitCount - 1);
    const QColor color = isRead ? theme().squaring : bit == 1 ? theme().table : theme().border;
    drawBox(painter, boxOfBit(place), 0.45 * em(), isRead || bit == 1 ? theme().tint(color) : theme().card,
            color, isRead || hasFocus() ? 3 : 1.5);
    drawFitted(painter, boxOfBit(place), bit, {digitFont(2.6, QFont::Medium), theme().ink, Qt::AlignCenter});
}

void LiveExample::paintStep(QPainter& painter, int index) const
{
    const Event& step = steps_[index];
    const bool isDone = index < stepsShown_;
    const bool squares = step.kind == Event::Kind::Square;
    const QColor color = squares ? theme().squaring : theme().multiplication;
    const double pitch = std::min(4.2 * em(), width() / static_cast<double>(stepCount()));
    const QRectF tile((width() - stepCount() * pitch) / 2 + (index + 0.05) * pitch, 4.9 * em(), 0.9 * pitch,
                      2.2 * em());
    drawBox(painter, tile, 0.35 * em(), isDone ? color : theme().tint(color));
    drawFitted(painter, tile, formula(squares ? "S" : "M"),
               {textFont(1.1, QFont::Bold), isDone ? theme().onAccent : color, Qt::AlignCenter});
    if (isDone) {
        const QRectF power(tile.left(), tile.bottom() + 0.2 * em(), tile.width(), 1.7 * em());
        drawFitted(painter, power, formula("%1^{%2}", base, step.result->exponent),
                   {textFont(1.2, QFont::Medium), theme().ink, Qt::AlignCenter});
        drawFitted(painter, power.translated(0, 1.5 * em()), formula("≡ %1", *step.result->value),
                   {textFont(0.95), theme().muted, Qt::AlignCenter});
    }
}

void LiveExample::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    for (int place = 0; place < bitCount; ++place) {
        paintBit(painter, place);
    }
    for (int index = 0; index < stepCount(); ++index) {
        paintStep(painter, index);
    }
    drawFitted(painter, QRectF(0, 10.7 * em(), width(), 1.5 * em()),
               phrase("S squares, and M multiplies by %1. Click a bit of %2 to flip it.", base, exponent_),
               {textFont(0.9), theme().muted, Qt::AlignCenter});
}

void LiveExample::mousePressEvent(QMouseEvent* event)
{
    for (int place = 0; place < bitCount; ++place) {
        if (boxOfBit(place).contains(event->position())) {
            return setExponent(exponent_ ^ 1 << place);
        }
    }
    play();
}

void LiveExample::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Right: return setExponent(exponent_ + 1);
    case Qt::Key_Left: return setExponent(exponent_ - 1);
    default: ThemedWidget::keyPressEvent(event);
    }
}

} // namespace expound::ui
