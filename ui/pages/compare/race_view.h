#pragma once

#include "engine/labs/compare/comparison.h"
#include "ui/kit/widgets/themed_widget.h"

namespace expound::ui {

/// Several methods on one exponent, one to a row: partition, tape and counts.
class RaceView : public ThemedWidget {
    Q_OBJECT

public:
    struct Lane {
        MethodCost cost;
        Partition partition;
        std::string letters;
    };

    explicit RaceView(const Appearance& appearance);

    /// A table's memory is given for a modulus of `modulusBits`.
    void setLanes(std::vector<Lane> lanes, double squareCost, int modulusBits);
    /// Each method has done that many steps.
    void setStep(int step);
    int longest() const;
    Table table() const { return comparisonTable(costs(), squareCost_); }
    QRectF rowOf(int lane) const;

signals:
    void opened(int lane);
    void removed(int lane);

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    enum Part { Name, Digits, Steps, Products, Memory, Depth, Cost, Remove };
    /// While presenting, a few lanes take two lines each, in larger type.
    bool isLarge() const;
    double scale() const { return isLarge() ? 1.35 : 1; }
    QRectF cellOf(Part part, const QRectF& row) const;
    void paintLane(QPainter& painter, int index, bool wins) const;
    void paintPartition(QPainter& painter, const QRectF& box, const Partition& partition) const;
    void paintSteps(QPainter& painter, const QRectF& box, const std::string& letters) const;
    std::vector<MethodCost> costs() const;

    std::vector<Lane> lanes_;
    double squareCost_ = 1;
    int modulusBits_ = 0;
    int step_ = 0;
    int selected_ = 0;
};

} // namespace expound::ui
