#include "ui/kit/page/page.h"

#include "ui/kit/widgets/controls.h"

namespace expound::ui {

Page::Page(Appearance& appearance) : appearance_(appearance)
{
    // A click on anything but a field gives the page the focus, and with it the keys.
    setFocusPolicy(Qt::ClickFocus);
    connect(&appearance, &Appearance::changed, this, &Page::arrange);
}

void Page::open(const Scene& scene)
{
    focus_ = scene.focus;
    isAwake_ = true;
    load(scene);
    arrange();
}

QWidget* Page::formWithNotice(QWidget* form)
{
    notice_ = makeNotice();
    QBoxLayout* column = makeColumn(appearance_, 0.3);
    column->addWidget(form);
    column->addWidget(notice_);
    return hiddenOnStage(appearance_, widgetWith(column));
}

void Page::showProblem(const Text& message)
{
    setNotice(notice_, message);
    setDimmed(results_, !message.empty());
    recordProblem(message);
}

void Page::recordProblem(const Text& message)
{
    problem_ = message;
    emit problemChanged();
}

void Page::showFailuresOf(const JobRunner& runner)
{
    connect(&runner, &JobRunner::failed, this,
            [this](const InputError& error) { showProblem(error.message()); });
}

void Page::showEvent(QShowEvent*)
{
    if (!std::exchange(isAwake_, true)) {
        wake();
    }
}

void Page::hideEvent(QHideEvent*)
{
    if (player() != nullptr) {
        player()->pause();
    }
}

} // namespace expound::ui
