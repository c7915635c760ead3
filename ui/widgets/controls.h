#pragma once

#include "engine/core/text.h"
#include "ui/state/appearance.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace expound::ui {

// Qt's controls, set up alike. A click never gives one the focus, so the arrow keys and Space keep stepping.

enum class Look { Plain, Primary, Small, Icon };

QPushButton* makeButton(const Text& text, Look look = Look::Plain);
/// Gives a button a menu, and returns that.
QMenu* addMenuTo(QPushButton* button);
QComboBox* makeChoice(const Text& name);

/// An icon of resources/icons, in one colour.
QIcon tintedIcon(const QString& name, const QColor& color);

/// `styleName` names a rule of the style sheet. The label never reads its text as markup.
QLabel* makeLabel(const char* styleName, const Text& text = {});

/// A line for the message about a wrong entry. It is hidden until it has one.
QLabel* makeNotice();
void setNotice(QLabel* notice, const Text& message);

/// A box layout whose gaps and margins follow the text size.
QBoxLayout* makeBox(const Appearance& appearance, QBoxLayout::Direction direction, double gapEms,
                    QMarginsF marginEms = {});
inline QBoxLayout* makeRow(const Appearance& appearance, double gapEms, QMarginsF marginEms = {})
{
    return makeBox(appearance, QBoxLayout::LeftToRight, gapEms, marginEms);
}
inline QBoxLayout* makeColumn(const Appearance& appearance, double gapEms, QMarginsF marginEms = {})
{
    return makeBox(appearance, QBoxLayout::TopToBottom, gapEms, marginEms);
}

QWidget* widgetWith(QLayout* layout);

/// For results that no longer answer what the form says.
void setDimmed(std::initializer_list<QWidget*> widgets, bool dimmed);

/// Puts a page's content in an area that scrolls when the window is too low for it.
QWidget* scrolling(QLayout* content);

} // namespace expound::ui
