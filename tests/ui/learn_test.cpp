#include "engine/teaching/lesson/course.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/pages/lessons/shipped_lessons.h"
#include "ui/shell/launch.h"

#include <QTemporaryDir>

namespace expound::test {

namespace {

struct Newcomer : Driver {
    explicit Newcomer(const ui::Preferences& preferences = {.motion = false}, const QStringList& flags = {})
        : Driver(preferences, {1024, 768}, Start::AsItOpens)
    {
        ui::launch(window, ui::parseLaunchOptions(QStringList("expound") + flags));
        settle();
    }

    QString page() const { return QString::fromUtf8(window.pages().currentPage().info().id); }
    QString next() { return find<QPushButton>("Next in the lesson")->text(); }

    void read(const Scene& scene)
    {
        window.choosePublishedLesson("a.expound", {"A lesson", {scene, scene}});
        window.showScene(0);
        settle();
    }
};

const ExploreView smallPower{{.base = "5", .exponent = "26", .modulus = "391", .method = "binary-lr"}};

class LearnTest : public QObject {
    Q_OBJECT

private slots:
    void aFirstStartShowsLearnAndALaterOneTheLastPage()
    {
        Newcomer first;
        QCOMPARE(first.page(), "learn");
        QCOMPARE(first.findAll<QAbstractButton>("Lesson ").size(), std::ssize(course()));
        QCOMPARE(first.layoutFault(), "");
        first.click("Chains");
        QCOMPARE(Newcomer(first.window.preferences()).page(), "chains");
    }

    void flagsOpenExploreAsTheyDid()
    {
        Newcomer app({.motion = false, .lastPage = "chains"}, {"--step", "3"});
        QCOMPARE(app.page(), "explore");
        QCOMPARE(app.find<QLineEdit>("Exponent e")->text(), "11678");
        VERIFY_CONTAINS(app.shown("Position"), "Step 3 of");
    }

    void theLiveExampleFollowsItsExponent()
    {
        Newcomer app;
        VERIFY_CONTAINS(app.shown("The opening question"), "5²⁶ mod 391 in 6 multiplications instead of 25");
        app.find("A live example")->setFocus();
        app.press(Qt::Key_Right);
        VERIFY_CONTAINS(app.shown("The opening question"), "5²⁷ mod 391 in 7 multiplications instead of 26");
        QVERIFY(app.shown("A live example").endsWith("5²⁷ ≡ " + plain(gmpPower(5, 27, 391))));
    }

    void theCourseIsContinuedWhereItWasLeft()
    {
        Newcomer app;
        app.click("Start the first lesson");
        app.press(Qt::Key_PageDown, Qt::ShiftModifier, 2);
        app.click("Leave the lesson");
        VERIFY_CONTAINS(app.shown("Lesson 1:"), "3 of");

        const QTemporaryDir folder;
        QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
        app.window.preferences().write(settings, {});
        Newcomer later(ui::Preferences::read(settings));
        later.click("Continue the course");
        VERIFY_CONTAINS(later.shown("Place in the lesson"), "Scene 3 of");
        later.window.showScene(static_cast<int>(ui::shippedLesson(course().front().name).scenes.size()) - 1);
        for (later.settle(); later.next() != "Finish";) {
            later.click("Next in the lesson");
        }
        later.click("Next in the lesson");
        VERIFY_CONTAINS(later.shown("Lesson 1:"), "Done");
        later.click("Continue the course");
        VERIFY_CONTAINS(later.shown("Place in the lesson"),
                        ui::shippedLesson(course()[1].name).title.c_str());
    }

    void aTypedAnswerIsCheckedAndExplained()
    {
        Newcomer app;
        app.read(
            {.view = smallPower,
             .question = {
                 .ask = "What is it?", .answer = "Because.", .right = "{{power G E N}}", .hint = "Square."}});
        app.type("Your answer", "350");
        VERIFY_CONTAINS(app.shown("Hint"), "Square.");
        QVERIFY(app.findAll("The scene's answer").isEmpty());
        app.type("Your answer", " 349 ");
        VERIFY_CONTAINS(app.shown("Praise"), "right");
        QCOMPARE(app.shown("The scene's answer"), "Because.");
        QVERIFY(app.findAll("Hint").isEmpty());

        app.press(Qt::Key_PageDown, Qt::ShiftModifier);
        app.settle();
        QCOMPARE(app.find<QLineEdit>("Your answer")->text(), "");
        QVERIFY(app.findAll("Praise").isEmpty());
    }

    void aChoiceIsCheckedAndExplained()
    {
        Newcomer app;
        app.read(
            {.question = {.ask = "Which?", .choices = {"One", "Two"}, .answer = "Because.", .right = "B"}});
        QCOMPARE(app.next(), "Show the answer");
        app.click("Choice A");
        VERIFY_CONTAINS(app.shown("Hint"), "try again");
        app.click("Choice B");
        QCOMPARE(app.shown("The scene's answer"), "Because.");
        QCOMPARE(app.next(), "Next");
    }

    void changedInputsCanBeTakenBack()
    {
        Newcomer app;
        app.read({.view = smallPower, .caption = "Words"});
        QVERIFY(app.findAll("Exponent e").isEmpty() && app.findAll("Return to").isEmpty());
        app.type("Exponent e", "27");
        VERIFY_CONTAINS(app.shown("Result"), "5²⁷");
        app.click("Return to");
        VERIFY_CONTAINS(app.shown("Result"), "5²⁶");
    }

    void aShortLessonCanFollowALongOne()
    {
        Newcomer app;
        app.window.chooseShippedLesson("lecture");
        app.window.showScene(19);
        app.click("Leave the lesson");
        app.window.showPage("rsa");
        app.read({.view = smallPower});
        VERIFY_CONTAINS(app.shown("Place in the lesson"), "Scene 1 of 2");
    }

    void everySceneOfTheCourseFitsBesideItsWords()
    {
        Newcomer app;
        QStringList faults;
        for (const CourseEntry& entry : course()) {
            app.window.chooseShippedLesson(entry.name);
            const std::size_t scenes = ui::shippedLesson(entry.name).scenes.size();
            for (std::size_t scene = 0; scene < scenes; ++scene) {
                app.window.showScene(static_cast<int>(scene));
                app.settle();
                if (const QString fault = app.layoutFault(); !fault.isEmpty()) {
                    faults += app.shown("Place in the lesson") + ": " + fault;
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

const Suite<LearnTest> learnSuite;

} // namespace

} // namespace expound::test

#include "learn_test.moc"
