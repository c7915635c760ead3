#pragma once

#include <QObject>

namespace expound::ui {

/// While it lives, a finger can drag whatever scrolls, in the widgets that are made from now on.
class TouchScrolling : public QObject {
public:
    TouchScrolling();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace expound::ui
