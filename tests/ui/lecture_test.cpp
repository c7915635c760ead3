#include "engine/teaching/lesson/facts.h"
#include "engine/teaching/lesson/lesson_file.h"
#include "engine/teaching/pages/catalogue.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/kit/plots/plot.h"
#include "ui/pages/lessons/shipped_lessons.h"

#include <QAbstractSlider>
#include <QLineEdit>
#include <QScrollBar>

#include <set>

namespace expound::test {
namespace {

/// A projector, and a clicker with two buttons.
struct Lecturer : Driver {
    Lecturer() : Driver({.motion = false}, {1024, 768})
    {
        window.openLesson(EXPOUND_LESSONS "/lecture.expound");
        press(Qt::Key_F5);
        wasFullScreen = window.isFullScreen();
        window.showNormal();
        window.resize(1024, 768);
        settle();
    }

    void next(int times = 1)
    {
        press(Qt::Key_PageDown, {}, times);
        settle();
    }

    QString caption() { return shown("The scene's caption"); }
    QString answer() { return shown("The scene's answer"); }

    QString everythingShown()
    {
        QStringList parts;
        for (const QWidget* widget : findAll()) {
            parts += widget->accessibleDescription();
        }
        return parts.join('\n');
    }

    /// Names a control that is shown, or a page that scrolls.
    QString stageFault()
    {
        for (const QWidget* widget : findAll()) {
            for (const char* control : {"QPushButton", "QCheckBox", "QLineEdit", "QComboBox", "QSlider"}) {
                if (widget->inherits(control)) {
                    return control + (" " + widget->accessibleName());
                }
            }
        }
        return layoutFault();
    }

    bool wasFullScreen = false;
};

class LectureTest : public QObject {
    Q_OBJECT

private slots:
    void theWholeLectureIsGivenWithNext()
    {
        Lecturer hall;
        QVERIFY(hall.wasFullScreen);

        VERIFY_CONTAINS(hall.caption(), "= 3233, e = 17 and d = 2753. The message 65 encrypts to 2790");
        VERIFY_CONTAINS(hall.shown("The message's way"), "2790");
        hall.next(4);
        QCOMPARE(hall.shown("Position"), "Step 3 of 2752");
        VERIFY_CONTAINS(hall.shown("Result"), "mod 3233 = 65");

        hall.next();
        QCOMPARE(hall.shown("Result"), "5²⁶ mod 391 = ?");
        for (const QString letters : {"[S]", "S[M]", "SM[S]", "SMS[S]", "SMSS[M]", "SMSSM[S]"}) {
            VERIFY_CONTAINS(hall.shown("Question"), "What comes next");
            hall.next();
            QCOMPARE(hall.shown("The tape"), letters);
        }
        QCOMPARE(hall.shown("Result"), "5²⁶ mod 391 = 349");
        QCOMPARE(hall.answer(), "");
        hall.next();
        VERIFY_CONTAINS(hall.answer(), "SMSSMS: 6 operations");
        hall.next(1 + 6);
        QCOMPARE(hall.shown("The methods side by side"), "binary-lr SMSSMS\nbinary-rl SSSMSM");

        hall.next();
        VERIFY_CONTAINS(hall.shown("The scene's question"), "m = 8");
        QVERIFY(!hall.everythingShown().contains("14"));
        hall.next();
        VERIFY_CONTAINS(hall.answer(), "Binary takes 12, m = 4 takes 11, and m = 8 takes 14");
        hall.next();
        VERIFY_CONTAINS(hall.shown("Verdict"), "m = 4 costs least, 11");

        hall.next();
        QCOMPARE(hall.shown("The exponent's windows"), "? ? ? ? ?");
        hall.next(5);
        QCOMPARE(hall.shown("The exponent's windows"), "[111] 00 101 0 001");
        hall.next(2);
        QCOMPARE(hall.shown("The chain's graph"), "1 2 3 6 7 14 15");
        hall.next(2);
        VERIFY_CONTAINS(hall.shown("Summary"), "5 steps");

        hall.next();
        VERIFY_CONTAINS(hall.shown("Caption: Mean cost"), "sliding 2361 at w = 7");
        hall.next();
        VERIFY_CONTAINS(hall.shown("Verdict"), "less than binary (measured)");
        VERIFY_CONTAINS(hall.shown("Cautions"), "GMP");

        hall.next(1 + 14);
        QCOMPARE(hall.shown("Position"), "Step 14 of 14");
        VERIFY_CONTAINS(hall.shown("Result"), "Result: 61");
        hall.next(2);
        VERIFY_CONTAINS(hall.shown("The private operation"), "mod p: 4;");
        hall.next();
        VERIFY_CONTAINS(hall.shown("Verdict"), "Gains, measured");

        hall.next();
        QVERIFY(!hall.everythingShown().contains("101011000001"));
        QVERIFY(hall.find<ui::Plot>("Power trace")->chart().annotations.empty());
        hall.next(2);
        QCOMPARE(hall.shown("Recovered and true bits"), "101011000001 101011000001");
        hall.next(2);
        VERIFY_CONTAINS(hall.answer(), "every key of this length");
        hall.next();
        QCOMPARE(hall.shown("Recovered and true bits"), "1??????????? 101011000001");

        hall.next();
        VERIFY_CONTAINS(hall.shown("The scene's question"), "Why do windows not help 65537?");
        hall.next();
        VERIFY_CONTAINS(hall.answer(), "1 beside 16 squarings");
        hall.next(3);
        VERIFY_CONTAINS(hall.shown("Place in the lesson"), "Scene 20 of 20");
        VERIFY_CONTAINS(hall.shown("Verdict"), "Binary, left to right costs least, 17");
    }

    void backRetracesNext()
    {
        Lecturer hall;
        QStringList seen;
        for (QString now; !seen.endsWith(now = hall.everythingShown()); hall.next()) {
            seen += now;
            QVERIFY2(hall.stageFault().isEmpty(), qPrintable(hall.stageFault() + " in " + hall.caption()));
        }
        QVERIFY(seen.size() > 50);
        for (seen.removeLast(); !seen.isEmpty(); seen.removeLast()) {
            hall.press(Qt::Key_PageUp);
            hall.settle();
            QCOMPARE(hall.everythingShown(), seen.last());
        }
    }

    void bBlanksAndEscapeLeaves()
    {
        Lecturer hall;
        hall.press(Qt::Key_B);
        QCOMPARE(hall.window.grab().toImage().pixelColor(512, 700), QColor(Qt::black));
        hall.next();
        QVERIFY(hall.findAll("Blank screen").isEmpty());
        VERIFY_CONTAINS(hall.shown("Place in the lesson"), "Scene 1 of");
        hall.press(Qt::Key_2, Qt::ControlModifier);
        hall.press(Qt::Key_Escape);
        QVERIFY(!hall.window.isFullScreen());
        QCOMPARE(hall.find<QLineEdit>("Prime p")->text(), "61");
    }

    void everyShippedLessonOpensAndSurvivesSaving()
    {
        QCOMPARE(QDir(EXPOUND_LESSONS).entryList(QDir::Files).size(), std::ssize(shippedLessonNames()));
        Lecturer hall;
        std::set<std::size_t> pagesSeen;
        QStringList faults;
        for (const std::string_view name : shippedLessonNames()) {
            const Lesson lesson = ui::shippedLesson(name);
            QCOMPARE(encodeLesson(lesson),
                     readFile(std::filesystem::path(EXPOUND_LESSONS) / (std::string(name) + ".expound")));
            hall.window.chooseShippedLesson(name);
            hall.window.showScene(0);
            for (const Scene& scene : lesson.scenes) {
                hall.settle();
                pagesSeen.insert(indexOfPage(scene.view.page()));
                QCOMPARE(plain(hall.window.pages().currentPage().problem()), "");
                if (const QString fault = hall.stageFault(); !fault.isEmpty()) {
                    faults += hall.shown("Place in the lesson") + ": " + fault;
                }
                const QString words =
                    hall.caption() +
                    QString::fromStdString(withFactsFilledIn(scene.question.answer, scene.view));
                QVERIFY2(!words.contains("⟨") && !words.contains("{{"), qPrintable(words));
                hall.press(Qt::Key_PageDown, Qt::ShiftModifier);
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        QCOMPARE(pagesSeen.size(), pages().size());
    }
};

const Suite<LectureTest> lectureSuite;

} // namespace

} // namespace expound::test

#include "lecture_test.moc"
