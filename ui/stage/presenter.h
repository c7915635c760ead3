#pragma once

#include "ui/stage/stage.h"

#include <QKeyEvent>

namespace expound::ui {

/// Turns a clicker's keys into a lesson's turns. While presenting, no other input reaches the window.
class Presenter : public QObject {
public:
    Presenter(Appearance& appearance, Stage& stage);

    /// Needs a running lesson.
    void begin();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool filterWhilePresenting(QEvent& event);
    void takeKey(const QKeyEvent& event);
    void end();

    Appearance& appearance_;
    Stage& stage_;
    QFrame* blank_ = new QFrame(&stage_);
    Qt::WindowStates stateBefore_;
};

} // namespace expound::ui
