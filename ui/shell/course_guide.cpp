#include "ui/shell/course_guide.h"

#include "engine/teaching/lesson/course.h"
#include "ui/pages/learn/learn_page.h"
#include "ui/pages/lessons/lessons_page.h"

namespace expound::ui {

namespace {

std::vector<CourseLesson> courseAmong(const LessonsPage& lessons)
{
    std::vector<CourseLesson> all;
    for (const CourseEntry& entry : course()) {
        const Lesson& lesson = lessons.shipped(entry.name);
        all.push_back({entry.name, lesson.title, entry.blurb, static_cast<int>(lesson.scenes.size())});
    }
    return all;
}

} // namespace

CourseGuide::CourseGuide(Appearance& appearance, Stage& stage, const LessonsPage& lessons)
    : appearance_(appearance),
      run_(stage.run()),
      lessons_(lessons),
      page_(new LearnPage(appearance, courseAmong(lessons)))
{
    stage.pages().add(page_);
    connect(page_, &LearnPage::shownChanged, this, &CourseGuide::makeCovers);
    connect(&appearance, &Appearance::changed, this, &CourseGuide::makeCovers);
    connect(&run_, &LessonRun::sceneChanged, this, &CourseGuide::noteProgress);
}

bool CourseGuide::isInCourse() const
{
    return run_.isRunning() &&
           std::ranges::count(course(), lessons_.lessonName().value_or(""), &CourseEntry::name) > 0;
}

void CourseGuide::makeCovers()
{
    const Scheme scheme = appearance_.preferences().scheme;
    if (page_->isVisible() && (covers_ == nullptr || covers_->scheme() != scheme)) {
        std::vector<Scene> scenes;
        for (const CourseEntry& entry : course()) {
            scenes.push_back(lessons_.shipped(entry.name).scenes.at(entry.coverScene));
        }
        covers_ = std::make_unique<CoverMaker>(scheme, std::move(scenes));
        connect(covers_.get(), &CoverMaker::made, page_, &LearnPage::setCover);
    }
    if (covers_ != nullptr) {
        covers_->setWanted(page_->isVisible());
    }
}

void CourseGuide::noteProgress()
{
    if (isInCourse() && appearance_.isReading()) {
        const QString name = QString::fromStdString(*lessons_.lessonName());
        appearance_.setScenesRead(
            name, std::max(run_.index() + 1, appearance_.preferences().scenesRead.value(name)));
    }
}

} // namespace expound::ui
