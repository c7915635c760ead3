#include "engine/labs/rsa/key.h"
#include "engine/teaching/lesson/lesson_file.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/kit/state/qt_text.h"
#include "ui/pages/rsa/way_view.h"
#include "ui/pages/rsa/working_view.h"

#include <QTableView>
#include <QTemporaryDir>

namespace expound::test {
namespace {

struct RsaDriver : Driver {
    RsaDriver() { click("RSA"); }

    QString key() { return shown("The key's numbers"); }

    /// The values of the picture's stages.
    QString way()
    {
        QStringList values;
        for (const QString& stage : shown("The message's way").split("; ", Qt::SkipEmptyParts)) {
            values += stage.section(": ", -1);
        }
        return values.join('|');
    }

    void useKeyFile(const QString& item, const QString& path)
    {
        pick("Key file", item);
        giveFile(path);
    }
};

class RsaTest : public QObject {
    Q_OBJECT

private slots:
    void opensOnTheToyKey()
    {
        RsaDriver app;
        QCOMPARE(app.key(), "p = 61; q = 53; e = 17; n = 3233; φ = 3120; d = 2753; λ = 780; d′ = 413; dp = "
                            "53; dq = 49; qInv = 38");
        QCOMPARE(app.way(), "65|2790|2790|2790|65");
        auto* working = app.find<ui::WorkingView>();
        VERIFY_CONTAINS(working->accessibleDescription(), "h·q: 65");
        QTest::mouseClick(working, Qt::LeftButton, {}, working->boxAt(1).center().toPoint());
        app.settle();
        QCOMPARE(app.shown("Result"), "45⁵³ mod 61 = 4");
    }

    void theWayIsSteppedAndGivesNothingAway()
    {
        RsaDriver app;
        app.click("First step");
        QCOMPARE(app.way(), "65|?|?|?|?");
        QCOMPARE(app.shown("Outcome"), "");
        QVERIFY(!app.find<ui::WorkingView>()->accessibleDescription().contains("2790"));
        app.click("Next step");
        VERIFY_CONTAINS(app.shown("Explanation").simplified(), "65¹⁷ mod 3233 = 2790");
        app.type("Input", "66");
        QCOMPARE(app.way(), "66|524|?|?|?");
        app.click("As a table");
        QCOMPARE(app.find<QTableView>("Stages")->model()->index(2, 1).data(), "?");
        app.click("As a table");
        auto* picture = app.find<ui::WayView>();
        QTest::mouseClick(picture, Qt::LeftButton, {}, picture->headingOf(1).center().toPoint());
        app.settle();
        QCOMPARE(app.find<QLineEdit>("Base g")->text(), "66");
    }

    void homeworkIsTypedAsItIsStated()
    {
        RsaDriver app;
        app.click("Clear");
        VERIFY_CONTAINS(app.message(), "No key is given");
        app.type("Modulus n", "3551");
        VERIFY_CONTAINS(app.message(), "e is missing");
        app.type("Public e", "17");
        VERIFY_CONTAINS(app.key(), "n = 3551; e = 17; p = 53; q = 67; φ = 3432; d = 1817");
        app.type("Input", "215 708 341");
        VERIFY_CONTAINS(app.message(), "List of blocks");
        app.choose("Given as", "Letters");
        QCOMPARE(app.way(), "“MATH”|1200 1907|2989 2808|2989 2808|2989 2808|1200 1907|“MATH”");
        app.choose("Task", "Decrypt");
        app.type("Input", "2989, 2808");
        VERIFY_CONTAINS(app.shown("Outcome"), "MATH");
        app.choose("Shown as", "Hexadecimal");
        VERIFY_CONTAINS(app.way().toLower(), "0x4b0 0x773");
        QCOMPARE(app.layoutFault(), "");
    }

    void anExponentWithNoInverseStillEncrypts()
    {
        RsaDriver app;
        app.type("Prime p", "29");
        app.type("Prime q", "41");
        app.type("Public e", "7");
        app.choose("Given as", "List");
        app.type("Input", "215 708 341");
        QVERIFY(app.way().endsWith("|510 568 231"));
        VERIFY_CONTAINS(app.key(), "cannot decrypt");
    }

    void aPhoneStacksTheLanes()
    {
        Driver app({.motion = false, .isTouched = true});
        app.window.setMinimumSize(1, 1);
        app.window.resize(390, 800);
        app.window.showPage("rsa");
        app.settle();
        const auto* picture = app.find<ui::WayView>();
        for (int stage = 1; stage < 5; ++stage) {
            QVERIFY(picture->headingOf(stage).top() > picture->headingOf(stage - 1).bottom());
        }
        QCOMPARE(app.layoutFault(), "");
    }

    void rawBytesAreOneNumber()
    {
        RsaDriver app;
        app.type("Prime p", "1000003");
        app.type("Prime q", "1000033");
        app.type("Public e", "65537");
        app.choose("Given as", "Text");
        app.choose("Padding", "raw");
        app.choose("Shown as", "Hexadecimal");
        VERIFY_CONTAINS(app.way().toLower(), "48 69 21|0x486921|0xb7f6406ace|");
    }

    void noButtonLosesATypedKey()
    {
        RsaDriver app;
        app.type("Prime p", "0x43");
        const QString typed = app.key();
        app.type("Bits", "64");
        for (const char* button : {"Generate", "Clear", "Toy key"}) {
            const QString before = app.key();
            app.click(button);
            QVERIFY(app.key() != before);
        }
        QCOMPARE(app.message(), "");
        app.choose("Variant", "Multi-prime");
        for (int i = 0; i < 4; ++i) {
            app.click("Undo");
        }
        QCOMPARE(app.find<QLineEdit>("Prime p")->text(), "0x43");
        QCOMPARE(app.key(), typed);
    }

    void nothingOfAHalfTypedEntryStays()
    {
        RsaDriver app;
        app.type("Prime q", "5");
        app.type("Prime q", "57");
        QVERIFY(!app.key().contains("305"));
        QCOMPARE(app.way(), "");
        app.type("Input", "9999");
        app.type("Prime q", "53");
        VERIFY_CONTAINS(app.key(), "d = 2753");
        QCOMPARE(app.way(), "");
        VERIFY_CONTAINS(app.find<ui::WorkingView>()->accessibleDescription(), "the message fit");
    }

    void aSceneWithNoStepShowsEverything()
    {
        RsaDriver app;
        app.click("First step");
        app.window.pages().showScene(
            decodeLesson(R"({"expound_lesson": 1, "scenes": [{"page": "rsa", "inputs":
            {"key": {"n": "3233", "e": "17", "d": "2753"}, "message": "65"}}]})")
                .scenes[0]);
        app.settle();
        QCOMPARE(app.way(), "65|2790|2790|2790|65");
        QCOMPARE(app.key(), "n = 3233; e = 17; d = 2753");
    }

    void mistakesAreExplainedWhereTheyAreMade()
    {
        RsaDriver app;
        app.type("Prime q", "57");
        VERIFY_CONTAINS(app.message(), "3 divides");
        app.type("Prime q", "53");
        app.type("Input", "3233");
        VERIFY_CONTAINS(app.message(), "not between");
        app.type("Input", "65");
        app.find<QAbstractButton>("Wrong key")->click();
        app.settle();
        VERIFY_CONTAINS(app.shown("Outcome"), "wrong key");
    }

    void everyVariantCarriesTextEveryWay()
    {
        RsaDriver app;
        app.type("Bits", "768");
        app.type("Seed", "1");
        app.choose("Given as", "Text");
        for (const VariantInfo& info : variants()) {
            app.choose("Variant", plain(info.name));
            for (const char* task : {"Encrypt", "Sign, verify", "Sign, then"}) {
                app.choose("Task", task);
                QCOMPARE(app.message(), "");
                QVERIFY(app.way().endsWith("|48 69 21"));
            }
        }
        VERIFY_CONTAINS(app.shown("About: Key"), "predictable");
        app.choose("Task", "Encrypt");
        app.choose("Padding", "oaep");
        VERIFY_CONTAINS(app.message(), "no PKCS#1 form");
    }

    void aKeyIsSavedAndOpened()
    {
        RsaDriver app;
        const QTemporaryDir folder;
        app.click("Generate");
        const QString generated = app.key();
        app.useKeyFile("Save as PEM", folder.filePath("k.pem"));
        app.useKeyFile("Save the public", folder.filePath("public.pem"));
        app.useKeyFile("Open", folder.filePath("public.pem"));
        VERIFY_CONTAINS(app.shown("Outcome"), "Only the private key");
        app.useKeyFile("Open", folder.filePath("k.pem"));
        QCOMPARE(app.key(), generated);
    }
};

const Suite<RsaTest> rsaSuite;

} // namespace

} // namespace expound::test

#include "rsa_test.moc"
