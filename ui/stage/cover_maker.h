#pragma once

#include "ui/stage/page_stack.h"

#include <QPixmap>
#include <QTimer>

namespace expound::ui {

/// Has pages that are not on screen draw a small picture of each scene, one at a time.
class CoverMaker : public QObject {
    Q_OBJECT

public:
    /// No scene may be of words alone.
    CoverMaker(Scheme scheme, std::vector<Scene> scenes);

    Scheme scheme() const { return appearance_.preferences().scheme; }
    /// It works only while the pictures are wanted, since each holds up the window for a moment.
    void setWanted(bool wanted);
    bool isBusy() const;

signals:
    void made(int index, const QPixmap& picture);

private:
    /// A plot is redrawn only in the turn after its page has become idle.
    enum class Phase { Unopened, Computing, Idle };

    void proceed();

    Appearance appearance_;
    std::vector<Scene> scenes_;
    /// Only until the last picture is made.
    std::unique_ptr<PageStack> pages_;
    int index_ = 0;
    Phase phase_ = Phase::Unopened;
    QTimer clock_;
};

} // namespace expound::ui
