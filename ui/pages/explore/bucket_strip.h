#pragma once

#include "engine/power/execution/buckets.h"
#include "ui/pages/explore/step_view.h"

namespace expound::ui {

/// A fixed base's stored powers, in one bucket for each value of their digits.
class BucketStrip : public StepView {
public:
    explicit BucketStrip(const Appearance& appearance);

private:
    void positionChanged() override;
    void paint(QPainter& painter) override;

    Buckets buckets_;
};

} // namespace expound::ui
