#pragma once

#include "engine/labs/rsa/working.h"
#include "ui/kit/widgets/themed_widget.h"

namespace expound::ui {

/// A private operation as boxes with live numbers. A box that is an exponentiation can be opened.
class WorkingView : public ThemedWidget {
    Q_OBJECT

public:
    explicit WorkingView(const Appearance& appearance);

    void setWorking(Working working);
    QRectF boxAt(int index) const;

signals:
    void opened(const expound::Problem& problem);

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    Working working_;
    int selected_ = 0;
};

} // namespace expound::ui
