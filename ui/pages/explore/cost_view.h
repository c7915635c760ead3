#pragma once

#include "ui/pages/explore/step_view.h"

namespace expound::ui {

/// The counts so far and in all, table apart from scan, against the binary method's.
class CostView : public StepView {
public:
    explicit CostView(const Appearance& appearance);

    /// Set it before a new trace is presented.
    void setBaseline(const Counts& baseline) { baseline_ = baseline; }

private:
    void positionChanged() override;
    void paint(QPainter& painter) override;

    const Tally& soFar() const { return trace().tallyAfter(stepper().stepsDone()); }
    int saving() const { return baseline_.products() - trace().tally().all().products(); }
    Text verdict() const;
    void paintCounter(QPainter& painter, const QRectF& box, Action action, int Counts::* count,
                      const Text& name) const;
    void paintBar(QPainter& painter, const QRectF& box, const Text& name, const Counts& done,
                  const Counts& all) const;

    Counts baseline_;
};

} // namespace expound::ui
