#pragma once

#include "ui/widgets/controls.h"
#include "ui/widgets/wrap_layout.h"

#include <QButtonGroup>
#include <QFrame>

namespace expound::ui {

/// The pages' buttons, and the settings of the window.
class NavigationBar : public QFrame {
public:
    explicit NavigationBar(Appearance& appearance);

    /// Its id in pages() is the number of pages before it.
    void addPage(const Text& title);
    QButtonGroup& pages() { return pages_; }

private:
    QPushButton* makeSizeButton(const Text& sign, const Text& name, int change,
                                const QList<QKeySequence>& keys);
    QPushButton* makeViewButton();

    Appearance& appearance_;
    WrapLayout* tabs_;
    QButtonGroup pages_;
};

} // namespace expound::ui
