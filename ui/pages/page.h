#pragma once

#include "engine/problem/examples.h"
#include "engine/walkthrough/topics.h"

#include <QWidget>

namespace expound::ui {

/// What the window needs of each page.
class Page : public QWidget {
    Q_OBJECT

public:
    /// A click on anything but a field gives the page the focus, and with it the keys.
    Page() { setFocusPolicy(Qt::ClickFocus); }

    virtual void takeExponent(const std::string&) {}
    /// Presses the main button.
    virtual void start() = 0;
    virtual bool isBusy() const = 0;

signals:
    void walkRequested(const expound::WalkRequest& request);
    void exploreRequested(const expound::Example& example);
};

} // namespace expound::ui
