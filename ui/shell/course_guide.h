#pragma once

#include "ui/stage/cover_maker.h"
#include "ui/stage/stage.h"

namespace expound::ui {

class LearnPage;
class LessonsPage;

/// Gives the Learn page its lessons and their pictures, and keeps the reader's progress.
class CourseGuide : public QObject {
public:
    /// It adds the Learn page to the stage.
    CourseGuide(Appearance& appearance, Stage& stage, const LessonsPage& lessons);

    LearnPage& page() const { return *page_; }
    /// Whether the running lesson is one of the course.
    bool isInCourse() const;
    bool isBusy() const { return covers_ != nullptr && covers_->isBusy(); }

private:
    void makeCovers();
    void noteProgress();

    Appearance& appearance_;
    const LessonRun& run_;
    const LessonsPage& lessons_;
    LearnPage* page_;
    std::unique_ptr<CoverMaker> covers_;
};

} // namespace expound::ui
