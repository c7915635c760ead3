#include "engine/power/core/random.h"
#include "engine/power/methods/catalogue.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/pages/explore/chain_strip.h"
#include "ui/pages/explore/courier.h"
#include "ui/pages/explore/digit_strip.h"
#include "ui/pages/explore/tape.h"

#include <QClipboard>
#include <QListView>
#include <QSlider>
#include <QTableView>

namespace expound::test {
namespace {

const QString strip = "The exponent's windows";

QStringList tableRows(Driver& app)
{
    const QAbstractItemModel* model = app.find<QListView>("Registers and table")->model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row) {
        rows += model->index(row, 0).data(Qt::AccessibleTextRole).toString();
    }
    return rows;
}

QString everythingShown(Driver& app)
{
    QStringList all = tableRows(app);
    for (const QWidget* widget : app.findAll()) {
        all += widget->accessibleDescription();
    }
    return all.join('|');
}

class ExploreTest : public QObject {
    Q_OBJECT

private slots:
    void opensOnTheRunningExample()
    {
        Driver app;
        QCOMPARE(app.shown("Result"), "1998327¹¹⁶⁷⁸ mod 20718393 = 14020776");
        QCOMPARE(app.shown(strip), "101 101 1 00 111 1 0");
        QCOMPARE(app.shown("Position"), "Step 0 of 19");
    }

    void everyViewShowsTheSameStep()
    {
        Driver app;
        app.press(Qt::Key_Right, {}, 16);
        QCOMPARE(app.shown("The step in exponents"), "C = g²⁹¹² · g⁷ = g²⁹¹⁹");
        QCOMPARE(app.shown("The step in values"), "9492291 · 8305455 mod n = 956661");
        QCOMPARE(app.shown(strip), "101 101 1 00 [111] 1 0");
        QCOMPARE(app.shown("Pseudocode"), "if v ≠ 0: C ← C · T[v]");
        QCOMPARE(app.shown("The tape"), "SMMMSSSMSMSSSSS[M]SMS");
        QCOMPARE(app.shown("Counts"), "10S + 6M so far, of 12S + 7M: 1S + 3M for the table, 11S + 4M for the "
                                      "scan. 2 operations fewer than binary (9.5%)");
        QCOMPARE(tableRows(app).mid(2), QStringList({"g³, 9286986, never read", "g⁵, 6348354, read 2×",
                                                     "g⁷, 8305455, reading now"}));
        QCOMPARE(app.shown("About: Registers"), "3 entries · 75 bits · 1 never read");
    }

    void keysMoveByStepAndByWindow()
    {
        Driver app;
        const auto after = [&app](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            app.press(key, modifiers);
            return app.shown("Position");
        };
        QCOMPARE(after(Qt::Key_PageDown), "Step 1 of 19");
        QCOMPARE(after(Qt::Key_Right, Qt::ShiftModifier), "Step 4 of 19");
        QCOMPARE(after(Qt::Key_PageDown, Qt::ShiftModifier), "Step 8 of 19");
        QCOMPARE(after(Qt::Key_PageUp), "Step 7 of 19");
        QCOMPARE(after(Qt::Key_Left, Qt::ShiftModifier), "Step 4 of 19");
        QCOMPARE(after(Qt::Key_End), "Step 19 of 19");
        QCOMPARE(after(Qt::Key_Right), "Step 19 of 19");
        QCOMPARE(after(Qt::Key_Home), "Step 0 of 19");
    }

    void keysWorkStraightAfterEnter()
    {
        Driver app;
        app.choose("Method", "Binary, left");
        app.typeWithoutWaiting("Exponent e", "13");
        app.press(Qt::Key_Right, {}, 2);
        app.settle();
        QCOMPARE(app.shown("Position"), "Step 2 of 5");
    }

    void everyWayArrivesAtTheSameState()
    {
        Driver app;
        app.type("Base g", "1998328");
        for (const Method* method : catalogue()) {
            app.type("Exponent e", method->growth == Growth::WithValue ? "14" : "717");
            app.choose("Method", plain(method->name));
            app.press(Qt::Key_Right, {}, 7);
            const QString stepped = everythingShown(app);

            app.press(Qt::Key_End);
            const QString atEnd = everythingShown(app);
            app.press(Qt::Key_Left, {}, app.find<QSlider>("Seek")->maximum() - 7);
            QCOMPARE(everythingShown(app), stepped);

            app.choose("Speed", "256");
            app.press(Qt::Key_Space);
            QTRY_COMPARE(everythingShown(app), atEnd);
            auto* tape = app.find<ui::Tape>();
            QTest::mouseClick(tape, Qt::LeftButton, {}, tape->cellOf(7).center().toPoint());
            QCOMPARE(everythingShown(app), stepped);
        }
    }

    void windowsAreCutInTheMethodsDirection()
    {
        Driver app;
        app.click("Watch the cut");
        app.press(Qt::Key_Right, {}, 2);
        QCOMPARE(app.shown(strip), "101 [101] ? ? ? ? ?");
        app.choose("Method", "Constant");
        app.click("Watch the cut");
        app.press(Qt::Key_Right, {}, 2);
        QCOMPARE(app.shown(strip), "? ? ? ? [111] 0");
        QCOMPARE(app.shown("Position"), "Cut 2 of 6");
        app.choose("Speed", "256");
        app.click("Watch the cut");
        QTRY_COMPARE(app.shown("Position"), "Step 0 of 21");
    }

    void aFlippedBitChangesEverything()
    {
        Driver app;
        app.type("Exponent e", "0x2D9E");
        app.press(Qt::Key_End);
        auto* digits = app.find<ui::DigitStrip>();
        for (const int place : {0, 5}) {
            QTest::mouseClick(digits, Qt::LeftButton, {}, digits->cellOf(place).center().toPoint());
        }
        app.settle();
        QCOMPARE(app.find<QLineEdit>("Exponent e")->text(), "0x2dbf");
        VERIFY_CONTAINS(app.shown("The step in values"),
                        QString::fromStdString(gmpPower(1998327, 0x2DBF, 20718393).str()));

        digits->setFocus();
        app.press(Qt::Key_Left, Qt::ControlModifier);
        app.press(Qt::Key_Return);
        QCOMPARE(app.find<QLineEdit>("Exponent e")->text(), "0x2dbd");
    }

    void aWrongEntryIsExplainedAndLosesNothing()
    {
        Driver app;
        app.press(Qt::Key_Right, {}, 3);
        app.typeWithoutWaiting("Exponent e", "");
        app.find<QLineEdit>("Exponent e")->insert("2D9E");
        app.settle();
        VERIFY_CONTAINS(app.message(), "0x2D9E");
        QVERIFY(app.find("Exponent e")->property("wrong").toBool());
        QCOMPARE(app.find<QLineEdit>("Exponent e")->text(), "2D9E");
        QCOMPARE(app.shown("Position"), "Step 3 of 19");

        app.type("Exponent e", "26");
        QCOMPARE(app.message(), "");
        app.type("Width", "13");
        VERIFY_CONTAINS(app.message(), "12");
        app.type("Width", "<b>3");
        VERIFY_CONTAINS(app.message(), "<");
        QCOMPARE(app.find<QLabel>("Message")->textFormat(), Qt::PlainText);
    }

    void aPastedKeyKeepsItsLineBreaksHarmless()
    {
        Driver app;
        QApplication::clipboard()->setText("    00:2d:\n    9e\n");
        app.type("Exponent e", "");
        app.find("Exponent e")->setFocus();
        app.press(Qt::Key_V, Qt::ControlModifier);
        app.settle();
        VERIFY_CONTAINS(app.shown("Result"), "14020776");
        QApplication::clipboard()->setText("1\\\n1\r\n678");
        app.press(Qt::Key_A, Qt::ControlModifier);
        app.press(Qt::Key_V, Qt::ControlModifier);
        app.settle();
        QCOMPARE(app.message(), "");
    }

    void withoutAModulusItRunsOnExponents()
    {
        Driver app;
        app.type("Modulus n", "");
        app.press(Qt::Key_End);
        QCOMPARE(app.shown("The step in exponents"), "C = (g⁵⁸³⁹)² = g¹¹⁶⁷⁸");
        QCOMPARE(app.shown("The step in values"), "");
    }

    void aTypedChainSetsTheExponent()
    {
        Driver app;
        app.choose("Method", "Addition chain");
        app.type("Or your own chain", "1, 2, 3, 5, 10, 13");
        app.press(Qt::Key_Right, {}, 3);
        QCOMPARE(app.shown("The chain of exponents"), "1 2 3 [5] 10 13");
        app.type("Exponent e", "15");
        QCOMPARE(app.shown("Position"), "Step 0 of 5");
        app.type("Or your own chain", "1-2-5");
        VERIFY_CONTAINS(app.message(), "5");
    }

    void registersAndDigitsAppearWhereTheyFit()
    {
        Driver app;
        app.pick("Examples", "11678 in base 3");
        QCOMPARE(app.shown(strip), "1 2 1 0 0 0 1 1 2");
        app.choose("Method", "Montgomery");
        app.press(Qt::Key_End);
        QCOMPARE(tableRows(app).first(), "R₀, 14020776, g¹¹⁶⁷⁸");
    }

    void theFurtherMethodsHaveTheirPictures()
    {
        Driver app;
        app.choose("Method", "Signed digits");
        VERIFY_CONTAINS(app.message(), "such as 1998328");
        app.pick("Examples", "11678 in signed");
        QCOMPARE(app.shown(strip), "1 0 -1 0 0 -1 0 -1 0 1 0 0 0 -1 0");

        app.pick("Examples", "11678 with a fixed base, by buckets");
        QCOMPARE(app.shown("Buckets"), "6: 3 2 0; 3: 1; 2: 4");
        app.pick("Examples", "11678 with a fixed base, by Euclid");
        app.press(Qt::Key_End);
        QVERIFY(app.shown("Buckets").startsWith("1: ") && !app.shown("Buckets").contains(';'));

        app.pick("Examples", "Three powers");
        QCOMPARE(app.shown(strip), "101 111 100 110 000");
        app.press(Qt::Key_End);
        VERIFY_CONTAINS(app.shown("The step in exponents"), "g₀³⁰");
        QVERIFY(app.shown("Result").endsWith(QString::fromStdString(
            "= " + (gmpPower(5, 30, 391) * gmpPower(7, 10, 391) * gmpPower(11, 24, 391) % 391).str())));
    }

    void everyExampleWorks()
    {
        Driver app;
        for (const Example& example : workedExamples()) {
            app.pick("Examples", plain(example.title));
            QCOMPARE(app.message(), "");
            QCOMPARE(app.find<QLineEdit>("Exponent e")->text().toStdString(), example.exponent);
        }
    }

    void aLongResultIsCopiedWhole()
    {
        Driver app;
        app.pick("Examples", "4096 bits");
        const auto typed = [&app](const QString& field) {
            return integer(app.find<QLineEdit>(field)->text());
        };
        QTest::mouseClick(app.find("Result"), Qt::LeftButton);
        QCOMPARE(integer(QApplication::clipboard()->text()),
                 gmpPower(typed("Base g"), typed("Exponent e"), typed("Modulus n")));

        auto* digits = app.find<ui::DigitStrip>();
        app.press(Qt::Key_End);
        QVERIFY(digits->rect().contains(digits->cellOf(0).center().toPoint()));
        QTest::mouseClick(digits, Qt::LeftButton, {}, {digits->width() / 2, 4});
        QVERIFY(digits->rect().contains(digits->cellOf(2048).center().toPoint()));
    }

    void theTableOfStepsSeeksAndIsCopied()
    {
        Driver app;
        app.click("All steps");
        auto* table = app.find<QTableView>("All steps");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(2, 3)).center());
        QCOMPARE(app.shown("Position"), "Step 3 of 19");
        app.pick("Copy", "As Markdown");
        QTRY_VERIFY(QApplication::clipboard()->text().contains(
            "C = g<sup>2912</sup> · g<sup>7</sup> = g<sup>2919</sup>"));
    }

    void longWorkCanBeCancelled()
    {
        Driver app;
        app.explore({{}, "3", "2^32768-1", "2^32768-3", "always-multiply"});
        // No event has been handled, so the job cannot have ended, nor its button have appeared.
        for (QPushButton* button : app.window.pages().currentPage().findChildren<QPushButton*>()) {
            if (button->text() == "Cancel") {
                button->click();
            }
        }
        app.settle();
        VERIFY_CONTAINS(app.message(), "Cancelled");
        VERIFY_CONTAINS(app.shown("Result"), "14020776");
        // The window then closes during work.
        app.explore({{}, "5", "2^32768-1", "2^32768-3", "ladder"});
    }

    void anEntryTravelsUnlessMotionIsOff()
    {
        Driver app({.motion = true});
        const auto isTravelling = [&app] {
            return std::ranges::any_of(
                app.findAll(), [](QWidget* widget) { return dynamic_cast<ui::Courier*>(widget) != nullptr; });
        };
        app.press(Qt::Key_Right, {}, 8);
        QVERIFY(isTravelling());
        app.press(Qt::Key_Right);
        QVERIFY(!isTravelling());
        app.pick("View", "Motion");
        app.press(Qt::Key_Right);
        QVERIFY(!isTravelling());
    }
};

const Suite<ExploreTest> exploreSuite;

} // namespace

} // namespace expound::test

#include "explore_test.moc"
