#pragma once

#include "ui/widgets/controls.h"

namespace expound::ui {

/// A page's content, which scrolls when the window is too low for it, above a foot that stays in view.
inline QLayout* pageLayout(const Appearance& appearance, QLayout* content, QWidget* foot = nullptr)
{
    QBoxLayout* page = makeColumn(appearance, 0);
    page->addWidget(scrolling(content), 1);
    if (foot != nullptr) {
        QBoxLayout* margins = makeColumn(appearance, 0, {0.8, 0.55, 0.8, 0.6});
        margins->addWidget(foot);
        page->addLayout(margins);
    }
    return page;
}

} // namespace expound::ui
