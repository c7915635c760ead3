#pragma once

#include "ui/pages/lessons/lesson_document.h"

#include <QLockFile>
#include <QThreadPool>

#include <memory>

namespace expound::ui {

/// A draft's file, which no other window is offered for as long as this lives, and its process with it.
struct DraftClaim {
    explicit DraftClaim(const QString& name) : file(name), lock(name + ".lock") {}

    QString file;
    QLockFile lock;
};

/// Keeps a draft on the disk for as long as a lesson has unsaved changes. Each change is written at once, so
/// nothing is left to do at a crash, a signal or a logout.
class DraftKeeper : public QObject {
    Q_OBJECT

public:
    explicit DraftKeeper(QString folder);

    /// It may take the place of an earlier one, whose draft it then continues.
    void follow(const LessonDocument& document);
    /// Waits until the last change is on the disk.
    void flush() { writer_.waitForDone(); }

    /// The newest draft that belongs to no living window, other than the files in `passed`; or null.
    std::shared_ptr<DraftClaim> claimAbandoned(const QStringList& passed = {}) const;
    /// Drops its own draft, and continues that one.
    void adopt(std::shared_ptr<DraftClaim> claim);

signals:
    /// Once, until a draft has been written again.
    void failed(const expound::Text& reason);

private:
    void write(const Draft& draft);
    void drop();
    void noteOutcome(const Text& failure);

    QString folder_;
    std::shared_ptr<DraftClaim> claim_;
    bool isFailing_ = false;
    /// It is last, so that it finishes while the claim still holds.
    QThreadPool writer_;
};

} // namespace expound::ui
