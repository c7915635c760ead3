#include "engine/teaching/pages/catalogue.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QWheelEvent>

#include <algorithm>
#include <functional>

namespace expound::test {
namespace {

/// As the window system sends it, since Qt hands no other wheel event on to a parent.
void turnWheelOver(QWidget& widget, int notches)
{
    const QPointF place = widget.rect().center();
    QWheelEvent event(place, widget.mapToGlobal(place), {}, {0, 120 * notches}, Qt::NoButton, {},
                      Qt::NoScrollPhase, false);
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(&widget, &event);
}

/// Those of every page, hidden ones too, and of the worksheet's dialog.
template <class Control>
QList<Control*> everyControlOf(Driver& app)
{
    for (const PageInfo* page : pages()) {
        app.window.showPage(page->id);
    }
    app.pick("File", "Worksheet");
    return app.window.findChildren<Control*>();
}

class ControlsTest : public QObject {
    Q_OBJECT

private slots:
    void theWheelChangesNoListOrSlider()
    {
        Driver app;
        const QList<QComboBox*> lists = everyControlOf<QComboBox>(app);
        const QList<QSlider*> sliders = app.window.findChildren<QSlider*>();
        QVERIFY(lists.size() > 10 && sliders.size() > 2);
        for (const int notches : {-1, 1}) {
            for (QComboBox* list : lists) {
                const QString before = list->currentText();
                turnWheelOver(*list, notches);
                QVERIFY2(list->currentText() == before, qPrintable(list->accessibleName()));
            }
            for (QSlider* slider : sliders) {
                const int before = slider->value();
                turnWheelOver(*slider, notches);
                QVERIFY2(slider->value() == before, qPrintable(slider->accessibleName()));
            }
        }
    }

    void theWheelOverAListScrollsThePage()
    {
        Driver app({.textPercent = 200, .motion = false}, {1024, 768});
        app.window.showPage("explore");
        app.settle();
        turnWheelOver(*app.find<QComboBox>("Method"), -1);
        QVERIFY(app.find<QScrollArea>()->verticalScrollBar()->value() > 0);
    }

    void everyListHasALabelForScreenReaders()
    {
        Driver app;
        for (QComboBox* list : everyControlOf<QComboBox>(app)) {
            // Some wait for a state of their page.
            QShowEvent appearing;
            QCoreApplication::sendEvent(list, &appearing);
            const auto relations = QAccessible::queryAccessibleInterface(list)->relations();
            const auto namesIt = [](const auto& relation) {
                return relation.first->role() == QAccessible::StaticText &&
                       !relation.first->text(QAccessible::Name).isEmpty();
            };
            QVERIFY2(std::ranges::count_if(relations, namesIt) == 1, qPrintable(list->accessibleName()));
        }
    }

    void aListThatDropsDownHasABorder()
    {
        for (const ui::Scheme scheme : {ui::Scheme::Light, ui::Scheme::Dark}) {
            Driver app({.scheme = scheme, .motion = false});
            app.window.showPage("explore");
            auto* list = app.find<QComboBox>("Method");
            list->showPopup();
            const QImage popup = list->view()->window()->grab().toImage();
            list->hidePopup();
            const QPoint middle = popup.rect().center();
            for (const QPoint edge : {QPoint(0, middle.y()), QPoint(popup.width() - 1, middle.y()),
                                      QPoint(middle.x(), 0), QPoint(middle.x(), popup.height() - 1)}) {
                QCOMPARE(popup.pixelColor(edge).name(), ui::themeOf(scheme).muted.name());
            }
        }
    }
};

const Suite<ControlsTest> controlsSuite;

} // namespace
} // namespace expound::test

#include "controls_test.moc"
