#pragma once

#include "ui/shell/draft_keeper.h"
#include "ui/shell/lesson_files.h"

namespace expound::ui {

/// Offers back the lessons that earlier windows left unsaved, one at a time. Only Discard removes one.
class DraftOffer : public QObject {
    Q_OBJECT

public:
    DraftOffer(QWidget& window, LessonDocument& document, LessonFiles& files, DraftKeeper& keeper);

    /// Does nothing if there is no such lesson.
    void ask() { askAbout({}); }
    QAction* action() const { return action_; }
    void updateAction() { action_->setEnabled(keeper_.claimAbandoned() != nullptr); }

signals:
    void restored();

private:
    void askAbout(QStringList passed);
    void restore(const std::shared_ptr<DraftClaim>& claim, const Draft& draft);

    QWidget& window_;
    LessonDocument& document_;
    LessonFiles& files_;
    DraftKeeper& keeper_;
    QAction* action_;
};

} // namespace expound::ui
