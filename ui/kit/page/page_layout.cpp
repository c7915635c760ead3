#include "ui/kit/page/page_layout.h"

#include "ui/kit/widgets/controls.h"

#include <QPaintEvent>
#include <QPainter>
#include <QScrollArea>

namespace expound::ui {

namespace {

/// It is opaque, so that nothing under it is painted at each step.
class PageContent : public QWidget {
public:
    PageContent(const Appearance& appearance, QLayout* content) : appearance_(appearance)
    {
        setLayout(content);
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

private:
    void paintEvent(QPaintEvent* event) override
    {
        QPainter(this).fillRect(event->rect(), appearance_.theme().background);
    }

    const Appearance& appearance_;
};

/// A clicker cannot scroll, so while presenting the content is squeezed instead.
class PageArea : public QScrollArea {
public:
    PageArea(const Appearance& appearance, QLayout* content) : appearance_(appearance)
    {
        setWidget(new PageContent(appearance, content));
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
