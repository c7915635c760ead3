#include "ui/kit/platform/page_calls_web.h"

#include <QAction>
#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMenu>

namespace {

QString textShownBy(const QWidget& widget)
{
    const QString text = widget.property("text").toString() + widget.property("plainText").toString();
    return text.isEmpty() ? widget.accessibleDescription() : text;
}

QJsonObject descriptionOf(const QString& name, const QString& text, const QWidget& widget, const QRect& part)
{
    const QPoint corner = widget.mapToGlobal(part.topLeft());
    return {{"kind", widget.metaObject()->className()},
            {"name", name},
            {"text", text},
            {"x", corner.x()},
            {"y", corner.y()},
            {"width", part.width()},
            {"height", part.height()}};
}

} // namespace

const char* describeWindow()
{
    QJsonArray parts;
    for (const QWidget* widget : QApplication::allWidgets()) {
        if (!widget->isVisible() || widget->window()->testAttribute(Qt::WA_DontShowOnScreen)) {
            continue;
        }
        parts.append(descriptionOf(widget->accessibleName(), textShownBy(*widget), *widget, widget->rect()));
        if (const auto* menu = qobject_cast<const QMenu*>(widget)) {
            for (QAction* action : menu->actions()) {
                parts.append(descriptionOf(action->text(), {}, *menu, menu->actionGeometry(action)));
            }
        }
    }
    static QByteArray json;
    json = QJsonDocument(parts).toJson(QJsonDocument::Compact);
    return json.constData();
}
