#include "engine/labs/walkthrough/topics.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

namespace expound::test {
namespace {

class ArithmeticTest : public QObject {
    Q_OBJECT

private slots:
    void aProductIsWrittenDigitByDigit()
    {
        Driver app;
        app.click("Arithmetic");
        app.press(Qt::Key_Right);
        QCOMPARE(app.shown("Why"), "4 · 7 + 0 = 28. Write 8, and carry 2.");
        app.press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(app.shown("The sheet"), "6 4 9 1 8");
        app.press(Qt::Key_End);
        QCOMPARE(app.shown("The sheet"), "7 8 5 5 0 7 8");
        app.type("Radix", "16");
        app.press(Qt::Key_End);
        QCOMPARE(app.shown("The sheet"), "7 7 D B E 6");
        app.type("Radix", "1");
        VERIFY_CONTAINS(app.message(), "radix");
    }

    void everyTopicOpensOnAWorkingExample()
    {
        Driver app;
        app.click("Arithmetic");
        for (const Topic& topic : topics()) {
            app.choose("Topic", plain(topic.name));
            app.press(Qt::Key_End);
            QCOMPARE(app.message(), "");
            QVERIFY(!app.shown("Pseudocode").isEmpty() && !app.window.grab().isNull());
        }
        app.choose("Topic", "Fermat");
        app.type("Bases", "2, 5");
        VERIFY_CONTAINS(app.shown("Result"), "probably prime");
        VERIFY_CONTAINS(app.shown("The grid"), "320 of 560 pass Fermat");
    }

    void aStepOfExploreOpensUpAndLeadsBack()
    {
        Driver app;
        for (const auto& [backend, topic] : {std::pair("Division", "Long division"),
                                             {"Barrett", "Barrett reduction"},
                                             {"Tuned", "Montgomery product"}}) {
            app.choose("Back end", backend);
            app.press(Qt::Key_Right, {}, 16);
            app.pick("Open up", "The reduction");
            QCOMPARE(app.find<QComboBox>("Topic")->currentText(), topic);
            VERIFY_CONTAINS(app.shown("Result"), "956661");
            app.click("← Back");
            QCOMPARE(app.shown("Position"), "Step 16 of 19");
        }
    }

    void theRsaPageOpensUpItsNumbers()
    {
        Driver app;
        app.click("RSA");
        for (const auto& [item, result] :
             {std::pair("d", "2753"), {"The prime p", "probably prime"}, {"The recombination", "65"}}) {
            app.pick("Open up", item);
            VERIFY_CONTAINS(app.shown("Result"), QString("Result: ") + result);
            app.click("← Back");
        }
    }
};

const Suite<ArithmeticTest> arithmeticSuite;

} // namespace

} // namespace expound::test

#include "arithmetic_test.moc"
