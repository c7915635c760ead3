#include "ui/kit/state/touch_scrolling.h"

#include <QAbstractItemView>
#include <QCoreApplication>
#include <QHeaderView>
#include <QScroller>

namespace expound::ui {

TouchScrolling::TouchScrolling()
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool TouchScrolling::eventFilter(QObject* watched, QEvent* event)
{
    auto* area = event->type() == QEvent::Polish ? qobject_cast<QAbstractScrollArea*>(watched) : nullptr;
    if (area == nullptr || qobject_cast<QHeaderView*>(area) != nullptr) {
        return false;
    }
    if (auto* list = qobject_cast<QAbstractItemView*>(area)) {
        list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    }
    // Unlike the touch gesture, this one holds back the press, so a drag that starts on a button does not
    // click it.
    QScroller::grabGesture(area->viewport(), QScroller::LeftMouseButtonGesture);
    QScroller* scroller = QScroller::scroller(area->viewport());
    QScrollerProperties properties = scroller->scrollerProperties();
    for (const auto metric :
         {QScrollerProperties::HorizontalOvershootPolicy, QScrollerProperties::VerticalOvershootPolicy}) {
        properties.setScrollMetric(metric, QScrollerProperties::OvershootAlwaysOff);
    }
    scroller->setScrollerProperties(properties);
    return false;
}

} // namespace expound::ui
