#include "engine/power/core/random.h"
#include "engine/power/methods/catalogue.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/kit/widgets/typeset.h"
#include "ui/pages/explore/chain_strip.h"
#include "ui/pages/explore/courier.h"
#include "ui/pages/explore/digit_strip.h"
#include "ui/pages/explore/tape.h"

#include <QClipboard>
#include <QListView>
#include <QTableView>

namespace expound::test {
namespace {

const QString strip = "The exponent's windows";

struct AtFirstSight : Driver {
    AtFirstSight() : Driver({.motion = false}, {1280, 800}, Start::AsItOpens) { click("Explore"); }
};

QStringList tableRows(Driver& app)
{
    const QAbstractItemModel* model = app.find<QListView>("Variables and table")->model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row) {
        rows += model->index(row, 0).data(Qt::AccessibleTextRole).toString();
    }
    return rows;
}

QString everythingShown(Driver& app)
{
    QStringList all =
        app.findAll<QListView>("Variables and table").isEmpty() ? QStringList() : tableRows(app);
    for (const QWidget* widget : app.findAll()) {
        all += widget->accessibleDescription();
    }
    return all.join('|');
}

QString allStepsText(Driver& app)
{
    QStringList cells;
    for (const QTableView* table : app.findAll<QTableView>("All steps")) {
        for (int row = 0; row < table->model()->rowCount(); ++row) {
            for (int column = 0; column < table->model()->columnCount(); ++column) {
                cells += table->model()->index(row, column).data().toString();
            }
        }
    }
    return cells.join('|');
}

class ExploreTest : public QObject {
    Q_OBJECT

private slots:
    void opensOnAHandSizedExample()
    {
        AtFirstSight app;
        QCOMPARE(app.shown("Result"), "5²⁶ mod 391 = 349");
        QCOMPARE(app.shown("The step in values"), "C = 5");
        QVERIFY(app.findAll("Reduction").isEmpty() && app.findAll("Start").isEmpty());
        app.press(Qt::Key_Right, {}, 3);
        QCOMPARE(app.shown("The step in values"), "125² mod 391 = 376");
        VERIFY_CONTAINS(app.shown("Counts"), "19 operations fewer than naive");
        app.explore({{}, "5", "26", "391", "binary-lr:start=one", "barrett"});
        app.settle();
        QVERIFY(!app.findAll("Reduction").isEmpty() && !app.findAll("Start").isEmpty());
    }

    void theLoadAfterTheTableIsAPositionWithoutANumber()
    {
        Driver app;
        app.explore({{}, "33", "26", "50", "vlnw:width=3"}, 4);
        app.settle();
        const QString lastEntry = everythingShown(app);
        QCOMPARE(app.shown("The step in exponents"), "T[7] = g⁵ · g² = g⁷");
        app.press(Qt::Key_Right);
        QCOMPARE(app.shown("Position"), "After step 4 of 8");
        QCOMPARE(app.shown("The step in values"), "C = 37");
        QCOMPARE(app.shown(strip), "[11] 0 1 0");
        QCOMPARE(app.window.pages().currentPage().scene().step, 4);
        const QString load = everythingShown(app);
        app.press(Qt::Key_Right);
        QCOMPARE(app.shown("Position"), "Step 5 of 8");
        app.press(Qt::Key_Left);
        QCOMPARE(everythingShown(app), load);
        app.press(Qt::Key_Left);
        QCOMPARE(everythingShown(app), lastEntry);
    }

    void aRunMayEndOnItsLoad()
    {
        Driver app;
        app.explore({{}, "5", "5", "391", "sliding:width=3"});
        app.settle();
        app.choose("Speed", "16");
        app.press(Qt::Key_Space);
        QTRY_COMPARE(app.shown("Position"), "After step 4 of 4");
        app.press(Qt::Key_Home);
        app.press(Qt::Key_End);
        QCOMPARE(app.shown("The step in values"), "C = 388");
    }

    void aHiddenResultIsNowhereBeforeTheLastStep()
    {
        AtFirstSight app;
        app.click("Hide result");
        for (const QString button : {"All steps", "A row for each", "All steps"}) {
            app.click(button);
            QApplication::clipboard()->clear();
            app.press(Qt::Key_Home);
            for (int step = 0; step < 6; ++step) {
                QTest::mouseClick(app.find("Result"), Qt::LeftButton);
                QVERIFY(!(everythingShown(app) + allStepsText(app) + QApplication::clipboard()->text())
                             .contains("349"));
                app.press(Qt::Key_Right);
            }
            QCOMPARE(app.shown("Result"), "5²⁶ mod 391 = 349");
            QCOMPARE(allStepsText(app).contains("349"), !app.findAll<QTableView>("All steps").isEmpty());
        }
    }

    void aHiddenFutureHasNoTotals()
    {
        Driver app;
        app.window.pages().showScene(
            {.view = ExploreView{.example = workedExamples().front(), .hidesFuture = true}, .step = 2});
        app.settle();
        QCOMPARE(app.shown("Position"), "Step 2");
        QCOMPARE(app.shown("Counts"), "1S + 1M so far");
        QCOMPARE(app.shown("The tape"), "S[M]");
        QCOMPARE(app.shown("About: Variables"), "5 powers");
        QVERIFY(app.shown("Result").endsWith('?'));
        app.press(Qt::Key_End);
        VERIFY_CONTAINS(app.shown("Counts"), "of 12S + 7M");
    }

    void allStepsHasARowForEachBit()
    {
        AtFirstSight app;
        app.click("All steps");
        app.click("A row for each");
        auto* table = app.find<QTableView>("All steps");
        QCOMPARE(table->model()->rowCount(), 5);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(3, 2)).center());
        QCOMPARE(app.shown("Position"), "Step 5 of 6");
        app.pick("Copy", "For a spreadsheet");
        QTRY_VERIFY(QApplication::clipboard()->text().contains("376² → 225\t225 · 5 → 343\tC = g¹³ = 343"));
    }

    void aNumberThatMayBeHexadecimalGetsANote()
    {
        Driver app;
        app.type("Exponent e", "010001");
        VERIFY_CONTAINS(app.find<QLabel>("Note")->text(), "0x010001");
        QCOMPARE(app.message(), "");
        app.type("Exponent e", "10001");
        QVERIFY(app.findAll("Note").isEmpty());
    }

    void largerTextLeavesRoomForTheHeading()
    {
        Driver app({.textPercent = 200, .motion = false}, {1024, 768});
        app.explore(firstExample());
        app.settle();
        const ui::Appearance appearance({.textPercent = 200});
        QVERIFY(app.find("Result")->width() >=
                ui::widthOf(formula("5^{26} mod 391 = 349"), appearance.font(1.2, QFont::DemiBold)));
        QCOMPARE(app.layoutFault(), "");
    }

    void longPseudocodeGetsItsHeight()
    {
        Driver app({.motion = false}, {1024, 768});
        app.choose("Method", "Variable");
        const auto hasItsHeight = [&app](const QString& name) {
            const QWidget* part = app.find(name);
            return part->height() >= part->heightForWidth(part->width());
        };
        QVERIFY(hasItsHeight("Pseudocode") && hasItsHeight("Why"));
        app.click("Idea");
        QVERIFY(hasItsHeight("The method's idea"));
    }

    void nothingIsClippedOnAPhone()
    {
        Driver app({.motion = false}, {390, 800});
        app.window.setMinimumSize(0, 0);
        app.window.resize(390, 800);
        app.explore({{}, "7", "751", "853", "vlnw:width=3"}, 9);
        app.settle();
        QCOMPARE(app.layoutFault(), "");
        app.click("Predict");
        QCOMPARE(app.layoutFault(), "");
    }

    void longBitPositionsAreSpacedOut()
    {
        AtFirstSight app;
        auto* digits = app.find<ui::DigitStrip>();
        QCOMPARE(digits->placeLabelStride(), 1);
        app.explore({{}, "3", "2^32767", "391", "binary-lr"});
        app.settle();
        QVERIFY(digits->placeLabelStride() > 1);
    }

    void theRunningExampleOpensAtItsStart()
    {
        Driver app;
        QCOMPARE(app.shown("Result"), "1998327¹¹⁶⁷⁸ mod 20718393 = 14020776");
        QCOMPARE(app.shown(strip), "101 101 1 00 111 1 0");
        QCOMPARE(app.shown("Position"), "Step 0 of 19");
    }

    void everyViewShowsTheSameStep()
    {
        Driver app;
        app.press(Qt::Key_Right, {}, 17);
        QCOMPARE(app.shown("The step in exponents"), "C = g²⁹¹² · g⁷ = g²⁹¹⁹");
        QCOMPARE(app.shown("The step in values"), "9492291 · 8305455 mod 20718393 = 956661");
        QCOMPARE(app.shown(strip), "101 101 1 00 [111] 1 0");
        QCOMPARE(app.shown("Pseudocode"), "if v ≠ 0: C ← C · T[v]");
        QCOMPARE(app.shown("The tape"), "SMMMSSSMSMSSSSS[M]SMS");
        VERIFY_CONTAINS(app.shown("Counts"), "10S + 6M so far, of 12S + 7M: 1S + 3M");
        VERIFY_CONTAINS(app.shown("Counts"), "2 operations fewer than binary (9.5%)");
        QCOMPARE(tableRows(app),
                 QStringList({"g¹, 1998327, used 1 time", "g², 6295323, only used to build the table",
                              "g³, 9286986, only used to build the table", "g⁵, 6348354, used 2 times",
                              "g⁷, 8305455, used now"}));
        QCOMPARE(app.shown("About: Variables"), "5 powers · this e needs 3");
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
        QCOMPARE(after(Qt::Key_Right, Qt::ShiftModifier), "After step 4 of 19");
        QCOMPARE(after(Qt::Key_PageDown, Qt::ShiftModifier), "Step 8 of 19");
        QCOMPARE(after(Qt::Key_PageUp), "Step 7 of 19");
        QCOMPARE(after(Qt::Key_Left, Qt::ShiftModifier), "After step 4 of 19");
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
            const auto pressUntilStep7 = [&app](Qt::Key key) {
                for (int presses = 0; presses < 100 && !app.shown("Position").startsWith("Step 7 ");
                     ++presses) {
                    app.press(key);
                }
            };
            pressUntilStep7(Qt::Key_Right);
            const QString stepped = everythingShown(app);

            app.press(Qt::Key_End);
            const QString atEnd = everythingShown(app);
            pressUntilStep7(Qt::Key_Left);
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
        app.press(Qt::Key_Right, {}, 9);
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
