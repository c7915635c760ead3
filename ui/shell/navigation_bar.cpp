#include "ui/shell/navigation_bar.h"

#include "engine/teaching/pages/catalogue.h"
#include "ui/kit/widgets/controls.h"

#include <QActionGroup>
#include <QShortcut>

namespace expound::ui {

NavigationBar::NavigationBar(Appearance& appearance) : appearance_(appearance)
{
    setObjectName("bar");
    auto* tabs = new WrapLayout(appearance, 0.1);
    for (int id = 0; const PageInfo* page : pages()) {
        QPushButton* button = makeSwitch(page->name);
        button->setShortcut(QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + id)));
        tabs_.addButton(button, id++);
        tabs->add(button);
    }
    QPushButton* file = makeButton(phrase("File"));
    fileMenu_ = addMenuTo(file);
    const auto resizer = [this](int change) {
        return [this, change] { appearance_.setTextPercent(appearance_.preferences().textPercent + change); };
    };

    auto* tools = new WrapLayout(appearance, 0.1);
    tools->add(makeKeyedButton(phrase("+ Lesson"), phrase("Add this view to my lesson"),
                               {Qt::CTRL | Qt::Key_L}, [this] { emit viewWanted(); }));
    tools->add(file);
    tools->add(makeViewButton());
    tools->add(
        makeKeyedButton(formula("A−"), phrase("Smaller text"), {Qt::CTRL | Qt::Key_Minus}, resizer(-10)));
    tools->add(makeKeyedButton(formula("A+"), phrase("Larger text"),
                               {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, resizer(10)));
    tools->add(makeKeyedButton(formula("?"), phrase("Help"), {Qt::Key_F1}, [this] { emit helpWanted(); }));

    auto* groups = new WrapLayout(appearance, 0.1);
    groups->add(widgetWith(tabs), 1);
    groups->add(widgetWith(tools));
    QBoxLayout* margins = makeRow(appearance, 0, {0.7, 0.35, 0.6, 0.35});
    margins->addLayout(groups);
    setLayout(margins);
}

QPushButton* NavigationBar::makeKeyedButton(const Text& sign, const Text& name,
                                            const QList<QKeySequence>& keys,
                                            const std::function<void()>& action)
{
    QPushButton* button = makeButton(sign);
    button->setAccessibleName(plainText(name));
    giveKeys(button, keys, this, action);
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
    menu->addSeparator();
    auto* group = new QActionGroup(menu);
    for (const LanguageInfo& info : languages) {
        QAction* action = group->addAction(menu->addAction(
            QString::fromUtf8(info.name), this, [this, &info] { emit languageChosen(info.language); }));
        action->setCheckable(true);
        action->setChecked(info.language == appearance_.preferences().language);
    }
    addActions(menu->actions());
    return button;
}

} // namespace expound::ui
