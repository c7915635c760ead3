#pragma once

#include "engine/power/core/input_error.h"
#include "engine/power/core/progress.h"

#include <QObject>

#include <memory>

namespace expound::ui {

/// Runs work away from the window, one job at a time. A new job stops the old one, whose result is dropped.
class JobRunner : public QObject {
    Q_OBJECT

public:
    /// Has a function called on the window's thread, unless a newer job has started by then.
    using Post = std::function<void(std::function<void()>)>;
    /// Runs on the worker thread, so it must own all that it reads.
    using Job = std::function<void(const Progress&, const Post&)>;

    JobRunner();
    /// Stops the job, but does not wait for it.
    ~JobRunner() override;

    void start(Job job);

    /// Hands what `work(progress)` returns to `done`, on the window's thread.
    template <class Work, class Done>
    void compute(Work work, Done done)
    {
        start([work = std::move(work), done = std::move(done)](const Progress& progress, const Post& post) {
            post([done, result = work(progress)] { done(result); });
        });
    }

    /// Stops the job, and drops whatever it has not yet delivered.
    void abandon();
    /// The same at the user's wish.
    void cancel();
    bool isBusy() const { return busy_; }

signals:
    void busyChanged(bool busy);
    void progressed(double shareDone);
    /// If nothing is connected to it, the message is shown in a box, so no failure can go unseen.
    void failed(const expound::InputError& error);
    void cancelled();

private:
    class Lane;

    void fail(const InputError& error);
    void setBusy(bool busy);

    std::stop_source stop_;
    bool busy_ = false;
    std::shared_ptr<Lane> lane_;
};

} // namespace expound::ui
