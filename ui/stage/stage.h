#pragma once

#include "ui/kit/widgets/fit_text.h"
#include "ui/kit/widgets/scene_words.h"
#include "ui/kit/widgets/wrap_layout.h"
#include "ui/stage/lesson_run.h"

#include <QPushButton>

namespace expound::ui {

/// The pages, and under them, while a lesson runs, the strip with its scene's words.
class Stage : public QWidget {
public:
    explicit Stage(Appearance& appearance);

    PageStack& pages() const { return *pages_; }
    LessonRun& run() { return run_; }
    /// Adds a button to the strip's heading, which is hidden while presenting.
    QPushButton* addButton(const Text& text, const Text& onPhone = {});
    bool isBusy() const { return pages_->isBusy() || words_->isBusy(); }

private:
    void showScene();
    void fitStrip();
    void showHeading();

    const Appearance& appearance_;
    PageStack* pages_;
    LessonRun run_{*pages_};
    QFrame* strip_ = new QFrame;
    WrapLayout* buttons_;
    FitText* heading_;
    SceneWords* words_;
};

} // namespace expound::ui
