#include "ui/stage/presenter.h"

#include "ui/kit/platform/platform.h"
#include "ui/kit/state/qt_text.h"

#include <QApplication>

namespace expound::ui {

namespace {

using Turn = LessonRun::Turn;

std::optional<Turn> turnOf(const QKeyEvent& event)
{
    const bool skips = event.modifiers().testFlag(Qt::ShiftModifier);
    switch (event.key()) {
    case Qt::Key_PageDown:
    case Qt::Key_Right:
    case Qt::Key_Down:
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter: return skips ? Turn::NextScene : Turn::Next;
    case Qt::Key_PageUp:
    case Qt::Key_Left:
    case Qt::Key_Up:
    case Qt::Key_Backspace: return skips ? Turn::PreviousScene : Turn::Back;
    case Qt::Key_Home: return Turn::FirstScene;
    case Qt::Key_End: return Turn::LastScene;
    default: return {};
    }
}

bool isClickerKey(const QEvent& event)
{
    if (event.type() != QEvent::KeyPress && event.type() != QEvent::ShortcutOverride) {
        return false;
    }
    const int key = static_cast<const QKeyEvent&>(event).key();
    return key == Qt::Key_PageDown || key == Qt::Key_PageUp;
}

} // namespace

Presenter::Presenter(Appearance& appearance, Stage& stage) : appearance_(appearance), stage_(stage)
{
    blank_->setObjectName("blank");
    blank_->setAccessibleName(plainText(phrase("Blank screen")));
    blank_->hide();
    QApplication::instance()->installEventFilter(this);
    // A browser takes Esc for itself.
    connect(&platform::events(), &platform::Events::fullScreenLeft, this, &Presenter::end);
    connect(&stage.run(), &LessonRun::sceneChanged, this, [this] {
        if (!stage_.run().isRunning()) {
            end();
        }
    });
}

void Presenter::begin()
{
    if (!appearance_.isPresenting()) {
        stateBefore_ = stage_.window()->windowState();
        appearance_.setPresenting(true);
        platform::setFullScreen(*stage_.window(), true, stateBefore_);
    }
}

void Presenter::end()
{
    if (appearance_.isPresenting()) {
        blank_->hide();
        appearance_.setPresenting(false);
        platform::setFullScreen(*stage_.window(), false, stateBefore_);
    }
}

bool Presenter::eventFilter(QObject* watched, QEvent* event)
{
    if (!stage_.run().isRunning() || !watched->isWidgetType() ||
        static_cast<QWidget*>(watched)->window() != stage_.window()) {
        return false;
    }
    if (!appearance_.isPresenting() && !isClickerKey(*event)) {
        return false;
    }
    return filterWhilePresenting(*event);
}

bool Presenter::filterWhilePresenting(QEvent& event)
{
    switch (event.type()) {
    case QEvent::KeyPress: takeKey(static_cast<QKeyEvent&>(event)); break;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        takeKey(
            {QEvent::KeyPress,
             static_cast<QMouseEvent&>(event).button() == Qt::LeftButton ? Qt::Key_PageDown : Qt::Key_PageUp,
             {}});
        break;
    case QEvent::ShortcutOverride:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
    case QEvent::Wheel:
    case QEvent::ToolTip:
    case QEvent::ContextMenu: break;
    case QEvent::Resize: blank_->resize(stage_.size()); return false;
    default: return false;
    }
    // An accepted override keeps a key from every shortcut.
    event.accept();
    return true;
}

void Presenter::takeKey(const QKeyEvent& event)
{
    const std::optional<Turn> turn = turnOf(event);
    if (event.key() == Qt::Key_Escape) {
        end();
    } else if (event.key() == Qt::Key_B || event.key() == Qt::Key_Period) {
        // A clicker's own blank button sends either.
        blank_->resize(stage_.size());
        blank_->raise();
        blank_->setVisible(blank_->isHidden());
    } else if (turn && blank_->isVisible()) {
        blank_->hide();
    } else if (turn) {
        stage_.run().turn(*turn);
    }
}

} // namespace expound::ui
