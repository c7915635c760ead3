#include "engine/teaching/lesson/answer_check.h"
#include "engine/teaching/lesson/course.h"
#include "engine/teaching/lesson/facts.h"
#include "engine/teaching/pages/leakage_view.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/pages/lessons/shipped_lessons.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>
#include <string>

namespace expound::test {
namespace {

QString filledIn(const std::string& words, const Scene& scene)
{
    return QString::fromStdString(withFactsChecked(words, scene.view));
}

/// The first of the accepted answers, as a reader would type it.
QString modelAnswerOf(const Scene& scene)
{
    return filledIn(scene.question.right, scene).section('\n', 0, 0).remove('\\');
}

bool mentionsAnswer(const QString& words, const QString& answer)
{
    return words.contains(QRegularExpression("\\b" + QRegularExpression::escape(answer) + "\\b"));
}

void addCourseLessons()
{
    QTest::addColumn<QString>("name");
    for (const CourseEntry& entry : course()) {
        const std::string name(entry.name);
        QTest::newRow(name.c_str()) << QString::fromStdString(name);
    }
}

class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void eachCoverIsAPicture()
    {
        for (const CourseEntry& entry : course()) {
            QVERIFY(!ui::shippedLesson(entry.name).scenes.at(entry.coverScene).isWordsAlone());
        }
    }

    void aLessonAsksFirstAndSumsUpLast_data() { addCourseLessons(); }
    void aLessonAsksFirstAndSumsUpLast()
    {
        QFETCH(QString, name);
        const std::vector<Scene> scenes = ui::shippedLesson(name.toStdString()).scenes;
        QVERIFY(scenes.front().caption.find('?') != std::string::npos);
        QVERIFY(scenes.back().caption.starts_with("# What you learnt"));
        QVERIFY(std::ranges::count_if(scenes, [](const Scene& scene) { return !scene.question.empty(); }) >=
                4);
    }

    void everyQuestionCanBeMarked_data() { addCourseLessons(); }
    void everyQuestionCanBeMarked()
    {
        QFETCH(QString, name);
        for (const Scene& scene : ui::shippedLesson(name.toStdString()).scenes) {
            const Question& question = scene.question;
            if (question.empty()) {
                continue;
            }
            const char* where = question.ask.c_str();
            const QString explanation = filledIn(question.answer, scene);
            const QString answer = modelAnswerOf(scene);
            QVERIFY2(!filledIn(question.ask, scene).isEmpty() && !explanation.isEmpty(), where);
            QVERIFY2(!filledIn(question.hint, scene).isEmpty(), where);
            if (question.choices.empty()) {
                const std::string accepted = withFactsChecked(question.right, scene.view);
                QVERIFY2(isRightAnswer(answer.toStdString(), accepted), where);
                QVERIFY2(!isRightAnswer(answer.toStdString() + "1", accepted), where);
                QVERIFY2(mentionsAnswer(explanation, answer), where);
                continue;
            }
            std::set<QString> choices;
            for (const std::string& choice : question.choices) {
                QVERIFY2(choices.insert(filledIn(choice, scene)).second, where);
            }
            QVERIFY2(answer.size() == 1 && QString("ABCDEFGH").left(std::ssize(choices)).contains(answer),
                     where);
        }
    }

    void everySceneOpensAndTakesItsAnswer_data() { addCourseLessons(); }
    void everySceneOpensAndTakesItsAnswer()
    {
        QFETCH(QString, name);
        const Lesson lesson = ui::shippedLesson(name.toStdString());
        Driver reader({.motion = false}, {1024, 768});
        reader.window.chooseShippedLesson(name.toStdString());
        for (int index = 0; index < std::ssize(lesson.scenes); ++index) {
            const Scene& scene = lesson.scenes[index];
            // The table of defences takes 81 attacks to fill; lecture_test waits for it.
            if (scene.view.is<LeakageView>() && scene.focus == Focus(LeakageView::Part::Defences)) {
                continue;
            }
            reader.window.showScene(index);
            reader.settle();
            const QString caption = filledIn(scene.caption, scene);
            QVERIFY2(reader.shown("The scene's caption").startsWith(caption.section('\n', 0, 0).mid(2)),
                     qPrintable(caption));
            QVERIFY2(scene.isWordsAlone() || reader.window.pages().currentPage().problem().empty(),
                     qPrintable(caption));
            QVERIFY2(reader.layoutFault().isEmpty(), qPrintable(reader.layoutFault() + " in " + caption));
            if (!scene.question.empty()) {
                const QString answer = modelAnswerOf(scene);
                for (const QWidget* result : reader.findAll("Result")) {
                    QVERIFY2(!result->accessibleDescription().endsWith("= " + answer), qPrintable(caption));
                }
                if (scene.question.choices.empty()) {
                    reader.type("Your answer", answer);
                } else {
                    reader.click("Choice " + answer);
                }
                QVERIFY2(!reader.findAll("Praise").isEmpty(), qPrintable(caption));
            }
        }
    }
};

const Suite<CourseTest> courseSuite;

} // namespace

} // namespace expound::test

#include "course_test.moc"
