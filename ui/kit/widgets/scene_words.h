#pragma once

#include "engine/teaching/lesson/lesson.h"
#include "ui/kit/state/job_runner.h"
#include "ui/kit/widgets/markdown_view.h"

#include <QBoxLayout>
#include <QFrame>

namespace expound::ui {

/// With an ellipsis for each fact, since one may take seconds to work out.
QString withFactsPending(const std::string& markdown);

/// A scene's caption, question and answer, with their facts filled in.
class SceneWords : public QWidget {
public:
    /// Under a page, or filling the screen alone.
    enum class Room { Strip, Whole };

    explicit SceneWords(const Appearance& appearance);

    void setScene(const Scene& scene, Room room);
    void setAnswerShown(bool shown);
    bool isBusy() const { return runner_.isBusy(); }

private:
    struct Filled {
        QString caption;
        QString question;
        QString answer;
    };

    void present(const Filled& filled, Room room);

    const Appearance& appearance_;
    QBoxLayout* parts_;
    QBoxLayout* questionParts_;
    QFrame* questionBox_ = new QFrame;
    MarkdownView* caption_;
    MarkdownView* question_;
    MarkdownView* answer_;
    QString answerText_;
    bool isAnswerShown_ = false;
    JobRunner runner_;
};

} // namespace expound::ui
