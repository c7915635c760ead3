#pragma once

#include "engine/labs/leakage/device.h"
#include "ui/pages/explore/step_view.h"

namespace expound::ui {

/// The power that the simulated device would draw on this plan, as far as the current step.
class PowerStrip : public StepView {
public:
    explicit PowerStrip(const Appearance& appearance);

private:
    void traceChanged() override { power_.reset(); }
    void positionChanged() override;
    void paint(QPainter& painter) override;

    /// Simulated when it is first painted.
    std::optional<Measurement> power_;
};

} // namespace expound::ui
