#include "ui/widgets/controls.h"

#include "ui/state/qt_text.h"

#include <QGraphicsOpacityEffect>
#include <QPainter>
#include <QScrollArea>
#include <QSvgRenderer>

namespace expound::ui {

QPushButton* makeButton(const Text& text, Look look)
{
    constexpr std::array looks{"plain", "primary", "small", "icon"};
    auto* button = new QPushButton(look == Look::Icon ? QString() : plainText(text));
    button->setAccessibleName(plainText(text));
    button->setProperty("look", looks[static_cast<int>(look)]);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true);
    return button;
}

QMenu* addMenuTo(QPushButton* button)
{
    button->setMenu(new QMenu(button));
    button->setProperty("hasMenu", true);
    return button->menu();
}

QComboBox* makeChoice(const Text& name)
{
    auto* choice = new QComboBox;
    choice->setAccessibleName(plainText(name));
    choice->setFocusPolicy(Qt::TabFocus);
    choice->setMaxVisibleItems(20);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return choice;
}

QIcon tintedIcon(const QString& name, const QColor& color)
{
    QPixmap picture(96, 96);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QSvgRenderer(":/icons/" + name + ".svg").render(&painter);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(picture.rect(), color);
    painter.end();
    return picture;
}

QLabel* makeLabel(const char* styleName, const Text& text)
{
    auto* label = new QLabel(plainText(text));
    label->setTextFormat(Qt::PlainText);
    label->setObjectName(styleName);
    return label;
}

QLabel* makeNotice()
{
    QLabel* notice = makeLabel("notice");
    notice->setAccessibleName(plainText(phrase("Message")));
    notice->setWordWrap(true);
    notice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    notice->hide();
    return notice;
}

void setNotice(QLabel* notice, const Text& message)
{
    notice->setText(plainText(message));
    notice->setVisible(!message.empty());
}

QBoxLayout* makeBox(const Appearance& appearance, QBoxLayout::Direction direction, double gapEms,
                    QMarginsF marginEms)
{
    auto* box = new QBoxLayout(direction);
    appearance.follow(box, [=, &appearance] {
        box->setSpacing(appearance.pixels(gapEms));
        box->setContentsMargins((marginEms * appearance.em()).toMargins());
    });
    return box;
}

QWidget* widgetWith(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

void setDimmed(std::initializer_list<QWidget*> widgets, bool dimmed)
{
    for (QWidget* widget : widgets) {
        QGraphicsOpacityEffect* effect = dimmed ? new QGraphicsOpacityEffect : nullptr;
        if (dimmed) {
            effect->setOpacity(0.4);
        }
        widget->setGraphicsEffect(effect);
    }
}

QWidget* scrolling(QLayout* content)
{
    auto* area = new QScrollArea;
    area->setWidget(widgetWith(content));
    area->widget()->setObjectName("content");
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

} // namespace expound::ui
