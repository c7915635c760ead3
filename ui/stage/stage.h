#pragma once

#include "ui/kit/widgets/scene_words.h"
#include "ui/stage/reader.h"

namespace expound::ui {

/// The pages, and while a lesson runs its scene's words: in the reader's panel, or in a strip for presenting.
class Stage : public QWidget {
public:
    explicit Stage(Appearance& appearance);

    PageStack& pages() const { return *pages_; }
    LessonRun& run() { return run_; }
    Reader& reader() const { return *reader_; }
    bool isBusy() const { return pages_->isBusy() || words_->isBusy() || reader_->isBusy(); }

private:
    void resizeEvent(QResizeEvent*) override { arrange(); }
    void watch(Page* page);
    void showScene();
    void arrange();
    void showHeading();

    Appearance& appearance_;
    PageStack* pages_;
    LessonRun run_{*pages_};
    Reader* reader_;
    QBoxLayout* parts_;
    QFrame* strip_ = new QFrame;
    FitText* heading_;
    SceneWords* words_;
};

} // namespace expound::ui
