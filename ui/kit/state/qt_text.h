#pragma once

#include "engine/power/core/text.h"

#include <QCoreApplication>
#include <QString>

namespace expound::ui {

/// Looks up a pattern of phrase() or plural() in Qt's translations.
inline std::string translated(const char* pattern)
{
    return QCoreApplication::translate("", pattern).toStdString();
}

inline QString plainText(const Text& text)
{
    return QString::fromStdString(text.plain(translated));
}

/// For tool tips, where Qt would take plain text that looks like markup for markup.
inline QString toolTipText(const Text& text)
{
    return "<p>" + plainText(text).toHtmlEscaped() + "</p>";
}

} // namespace expound::ui
