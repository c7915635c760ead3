#pragma once

#include "ui/pages/explore/step_view.h"

namespace expound::ui {

/// The steps as a row of S and M, grouped by window, with the exponent that each reaches.
class Tape : public StepView {
    Q_OBJECT

public:
    explicit Tape(const Appearance& appearance);

    /// Steps count from 1.
    QRectF cellOf(int step) const;

signals:
    void stepClicked(int step);

private:
    void traceChanged() override;
    void positionChanged() override;
    void paint(QPainter& painter) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

    const Operation& operationOf(int step) const
    {
        return trace().plan().operations[trace().steps()[step - 1]];
    }
    bool opensGroup(int step) const
    {
        return step == 1 || !inSameGroup(operationOf(step - 1), operationOf(step));
    }
    int shownCount() const;
    int firstShown() const { return std::clamp(first_, 1, trace().stepCount() - shownCount() + 1); }
    int lastShown() const { return firstShown() + shownCount() - 1; }

    void paintCell(QPainter& painter, int step) const;
    void paintGroupLabel(QPainter& painter, int step) const;

    int first_ = 1;
};

} // namespace expound::ui
