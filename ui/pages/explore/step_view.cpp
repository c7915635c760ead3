#include "ui/pages/explore/step_view.h"

#include <QPainter>

namespace expound::ui {

StepView::StepView(const Appearance& appearance, QSizeF leastEms) : ThemedWidget(appearance, leastEms)
{
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    animation_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&animation_, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void StepView::present(const Stepper& stepper, Motion motion)
{
    const bool isNewTrace = !stepper_ || stepper_->sharedTrace() != stepper.sharedTrace();
    stepper_ = stepper;
    animation_.stop();
    if (motion.count() > 0) {
        animation_.setDuration(static_cast<int>(motion.count()));
        animation_.start();
    }
    if (isNewTrace) {
        traceChanged();
    }
    positionChanged();
    update();
}

double StepView::arrival() const
{
    return animation_.state() == QAbstractAnimation::Running ? animation_.currentValue().toDouble() : 1;
}

void StepView::paintEvent(QPaintEvent*)
{
    if (stepper_) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paint(painter);
    }
}

} // namespace expound::ui
