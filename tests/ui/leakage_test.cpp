#include "engine/teaching/pages/leakage_view.h"
#include "engine/teaching/view/page_info.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/kit/plots/plot.h"

#include <QLineEdit>
#include <QSlider>
#include <QTableView>

namespace expound::test {
namespace {

struct LeakageDriver : Driver {
    LeakageDriver() { click("Leakage"); }
    ui::Plot& trace() { return *find<ui::Plot>("Power trace"); }
};

class LeakageTest : public QObject {
    Q_OBJECT

private slots:
    void opensOnTheClassroomKey()
    {
        LeakageDriver app;
        QCOMPARE(app.shown("Recovered and true"), "101011000001 101011000001");
        QCOMPARE(app.trace().chart().bands.size(), 15);
        app.find<QAbstractButton>("Labels")->click();
        QVERIFY(app.trace().chart().annotations.empty());
        app.choose("Method", "Montgomery ladder");
        QCOMPARE(app.shown("Recovered and true"), "1??????????? 101011000001");
    }

    void noiseDrownsTheTrace()
    {
        LeakageDriver app;
        app.choose("Secret key", "128");
        app.find<QSlider>("Noise")->triggerAction(QSlider::SliderToMaximum);
        app.settle();
        VERIFY_CONTAINS(app.shown("Explanation"), "noise");
    }

    void twoTracesZoomTogether()
    {
        LeakageDriver app;
        app.choose("Second method", "Always multiply");
        const Interval whole = app.trace().xRange();
        QTest::keyClick(&app.trace(), Qt::Key_Plus);
        QTest::keyClick(&app.trace(), Qt::Key_BracketRight);
        QCOMPARE(app.trace().xRange().high - app.trace().xRange().low, (whole.high - whole.low) / 2);
        QCOMPARE(app.find<ui::Plot>("Second power")->xRange().low, app.trace().xRange().low);
        QCOMPARE(app.find<ui::Plot>("Second power")->chart().bands.size(), 22);
    }

    void theStudentReadsAHiddenKey()
    {
        LeakageDriver app;
        app.click("Read it yourself");
        QCOMPARE(app.shown("Recovered and true"), "");
        QVERIFY(app.trace().chart().annotations.empty());
        const auto clickFirstBurst = [&app] {
            QTest::mouseClick(app.trace().childAt(9, 9), Qt::LeftButton, {}, app.trace().pixelOf(1.5, 16));
            app.click("Check");
        };
        clickFirstBurst();
        VERIFY_CONTAINS(app.shown("Feedback"), "right so far");
        clickFirstBurst();
        QCOMPARE(app.shown("Feedback"), "Burst 1 is a short one, so it is an S.");
        app.type("Your reading", "0");
        VERIFY_CONTAINS(app.shown("Feedback"), "always begins with 1");
        app.click("Read it yourself");
        QCOMPARE(app.shown("Recovered and true").size(), 25);
    }

    /// The reader knows only the printed rule, and the lengths of the bursts.
    void theRuleOnScreenReadsTheKey()
    {
        LeakageDriver app;
        const std::vector<Band> bursts = app.trace().chart().bands;
        LeakageView hidden = LeakageView::page().opening.as<LeakageView>();
        hidden.hidesKey = true;
        app.window.pages().showScene({hidden});
        app.settle();
        QCOMPARE(app.find<QComboBox>("Secret key")->currentText(), "Hidden");
        VERIFY_CONTAINS(app.shown("How to read the trace"),
                        "S alone is a 0, and S then M is a 1. The leading 1 has no burst");
        QString bits = "1";
        for (const Band& burst : bursts) {
            if (burst.span.high - burst.span.low > 5) {
                bits.back() = '1';
            } else {
                bits += '0';
            }
        }
        app.type("Your reading", bits);
        QCOMPARE(app.shown("Feedback"), "You read the whole key.");

        app.choose("Method", "Montgomery ladder");
        QVERIFY(!app.shown("How to read the trace").contains("S alone"));
    }

    void everyListHasALabelForAScreenReader()
    {
        Driver app;
        for (const char* page : {"leakage", "benchmark", "chains"}) {
            app.window.showPage(page);
            app.settle();
            for (const QComboBox* list : app.findAll<QComboBox>()) {
                const QList<QLabel*> labels =
                    list->parentWidget()->findChildren<QLabel*>(Qt::FindDirectChildrenOnly);
                QVERIFY2(std::ranges::count(labels, list, &QLabel::buddy) > 0,
                         qPrintable(list->accessibleName()));
            }
        }
    }

    void aLowWindowKeepsTheTraceHigh()
    {
        Driver app({.motion = false}, {800, 600});
        app.window.showPage("leakage");
        app.settle();
        const auto* plot = app.find<ui::Plot>("Power trace");
        const Interval range = plot->chart().y.range.value();
        QTRY_VERIFY(plot->pixelOf(0, range.low).y() - plot->pixelOf(0, range.high).y() >= 120);
    }

    void eachAnalysisShowsItsFigures()
    {
        LeakageDriver app;
        app.choose("Analysis", "Timing");
        QCOMPARE(app.shown("Finding"), "64 of 64 bits");
        VERIFY_CONTAINS(app.shown("Caption: Figure 2"), "each further 1 adds 12");
        app.choose("Analysis", "Correlation");
        app.pick("Defences", "Random delay");
        QCOMPARE(app.shown("Finding"), "No key found");
        app.find<QAbstractButton>("Realign")->click();
        app.settle();
        QCOMPARE(app.shown("Finding"), "128 of 128 bits");
        app.choose("Method", "Sliding");
        VERIFY_CONTAINS(app.message(), "no sign of safety");
        app.choose("Analysis", "t-test");
        VERIFY_CONTAINS(app.shown("Finding"), "max |t|");
        app.type("Traces", "500,000");
        VERIFY_CONTAINS(app.message(), "press Analyse");
    }

    void aCellOpensItsExperiment()
    {
        LeakageDriver app;
        auto* table = app.find<QTableView>("Defence against");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(5, 2)).center());
        app.settle();
        QCOMPARE(app.find<QComboBox>("Analysis")->currentText(), "Timing");
        VERIFY_CONTAINS(app.shown("Explanation"), "Every operation subtracts");
        QCOMPARE(table->model()->index(5, 2).data(), "–");
        QCOMPARE(table->model()->index(5, 3).data(), "3 of 3 keys");
    }

    void exploreDrawsThePowerAsItSteps()
    {
        Driver app;
        app.find<QAbstractButton>("Power trace")->click();
        app.settle();
        const QImage before = app.find("Simulated power")->grab().toImage();
        app.press(Qt::Key_Right, {}, 3);
        QCOMPARE(app.shown("Simulated power"), "3 bursts");
        QVERIFY(app.find("Simulated power")->grab().toImage() != before);
    }
};

const Suite<LeakageTest> leakageSuite;

} // namespace

} // namespace expound::test

#include "leakage_test.moc"
