#pragma once

#include "ui/kit/widgets/themed_widget.h"

namespace expound::ui {

/// One square for each base of a small number, marked by the strictest primality test that it passes.
class BaseGrid : public ThemedWidget {
public:
    explicit BaseGrid(const Appearance& appearance);

    /// As testsPassedByBase() gives them.
    void setPassed(std::vector<int> passed);

private:
    void paintEvent(QPaintEvent* event) override;
    void paintSquare(QPainter& painter, const QRectF& box, int passed) const;
    Text keyFor(int test) const;

    std::vector<int> passed_;
};

} // namespace expound::ui
