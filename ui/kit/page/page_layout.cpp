#include "ui/kit/page/page_layout.h"

#include "ui/kit/widgets/controls.h"

#include <QScrollArea>

namespace expound::ui {

namespace {

/// A clicker cannot scroll, so while presenting the content is squeezed instead.
class PageArea : public QScrollArea {
public:
    PageArea(const Appearance& appearance, QLayout* content) : appearance_(appearance)
    {
        setWidget(widgetWith(content));
        widget()->setObjectName("content");
        setWidgetResizable(true);
        setFocusPolicy(Qt::NoFocus);
        appearance.follow(this, [this] { limitContent(); });
    }

private:
    void resizeEvent(QResizeEvent* event) override
    {
        limitContent();
        QScrollArea::resizeEvent(event);
    }

    void limitContent()
    {
        widget()->setMaximumSize(appearance_.isPresenting() ? size()
                                                            : QSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX));
        setVerticalScrollBarPolicy(appearance_.isPresenting() ? Qt::ScrollBarAlwaysOff
                                                              : Qt::ScrollBarAsNeeded);
    }

    const Appearance& appearance_;
};

} // namespace

QBoxLayout* makeContentColumn(const Appearance& appearance)
{
    return makeColumn(appearance, 0.5, {0.8, 0.5, 0.8, 0});
}

QLayout* pageLayout(const Appearance& appearance, QLayout* content, QWidget* foot)
{
    QBoxLayout* page = makeColumn(appearance, 0, {0, 0, 0, 0.6});
    page->addWidget(new PageArea(appearance, content), 1);
    if (foot != nullptr) {
        QBoxLayout* margins = makeColumn(appearance, 0, {0.8, 0.5, 0.8, 0});
        margins->addWidget(foot);
        QWidget* box = widgetWith(margins);
        box->setObjectName("foot");
        page->addWidget(box);
    }
    return page;
}

} // namespace expound::ui
