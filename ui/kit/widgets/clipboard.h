#pragma once

#include "ui/kit/state/qt_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QToolTip>

namespace expound::ui {

/// Also says so, at that place on the screen.
inline void copyToClipboard(const QString& text, QPoint place = QCursor::pos())
{
    QGuiApplication::clipboard()->setText(text);
    QToolTip::showText(place, plainText(phrase("Copied")));
}

} // namespace expound::ui
