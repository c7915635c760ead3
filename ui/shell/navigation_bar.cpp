#include "ui/shell/navigation_bar.h"

#include "ui/state/qt_text.h"

#include <QShortcut>

namespace expound::ui {

NavigationBar::NavigationBar(Appearance& appearance)
    : appearance_(appearance), tabs_(new WrapLayout(appearance, 0.1))
{
    setObjectName("bar");
    QBoxLayout* row = makeRow(appearance, 0.1, {1.1, 0.35, 0.6, 0.35});
    QLabel* name = makeLabel("name", formula("Expound"));
    appearance.follow(name, [name, &appearance] { name->setContentsMargins(0, 0, appearance.em(), 0); });
    row->addWidget(name);
    row->addWidget(widgetWith(tabs_), 1);
    row->addWidget(makeSizeButton(formula("A−"), phrase("Smaller text"), -10, {Qt::CTRL | Qt::Key_Minus}));
    row->addWidget(makeSizeButton(formula("A+"), phrase("Larger text"), 10,
                                  {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}));
    row->addWidget(makeViewButton());
    setLayout(row);
}

void NavigationBar::addPage(const Text& title)
{
    const int id = static_cast<int>(pages_.buttons().size());
    QPushButton* button = makeButton(title);
    button->setCheckable(true);
    button->setShortcut(QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + id)));
    pages_.addButton(button, id);
    tabs_->add(button);
}

QPushButton* NavigationBar::makeSizeButton(const Text& sign, const Text& name, int change,
                                           const QList<QKeySequence>& keys)
{
    QPushButton* button = makeButton(sign);
    button->setAccessibleName(plainText(name));
    button->setToolTip(
        toolTipText(formula("%1 (%2)", name, keys.front().toString(QKeySequence::NativeText).toStdString())));
    const auto resize = [this, change] {
        appearance_.setTextPercent(appearance_.preferences().textPercent + change);
    };
    connect(button, &QPushButton::clicked, this, resize);
    (new QShortcut({}, this, this, resize))->setKeys(keys);
    return button;
}

QPushButton* NavigationBar::makeViewButton()
{
    QPushButton* button = makeButton(phrase("View"));
    QMenu* menu = addMenuTo(button);
    const auto addSwitch = [&](const Text& name, bool on, const std::function<void(bool)>& set) {
        QAction* action = menu->addAction(plainText(name));
        action->setCheckable(true);
        action->setChecked(on);
        connect(action, &QAction::toggled, this, set);
    };
    addSwitch(phrase("Dark theme"), appearance_.preferences().scheme == Scheme::Dark,
              [this](bool on) { appearance_.setScheme(on ? Scheme::Dark : Scheme::Light); });
    addSwitch(phrase("Motion"), appearance_.preferences().motion,
              [this](bool on) { appearance_.setMotion(on); });
    menu->addAction(plainText(phrase("Usual text size")), Qt::CTRL | Qt::Key_0, this,
                    [this] { appearance_.setTextPercent(100); });
    menu->addAction(plainText(phrase("Full screen")), Qt::Key_F11, this,
                    [this] { window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen); });
    menu->addAction(plainText(phrase("Quit")), Qt::CTRL | Qt::Key_Q, this, [this] { window()->close(); });
    addActions(menu->actions());
    return button;
}

} // namespace expound::ui
