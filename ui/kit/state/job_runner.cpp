#include "ui/kit/state/job_runner.h"

#include "ui/kit/state/warning_box.h"

#include <QApplication>
#include <QMetaMethod>
#include <QThreadPool>

#include <mutex>

namespace expound::ui {

/// Runs a runner's jobs one after another, on a thread that it borrows for as long as it has some. A thread
/// is dear in a browser, so all runners share one pool.
class JobRunner::Lane : public std::enable_shared_from_this<Lane> {
public:
    /// It takes the place of one that is still waiting.
    void add(std::function<void()> work)
    {
        const std::scoped_lock lock(mutex_);
        waiting_ = std::move(work);
        if (!std::exchange(isRunning_, true)) {
            pool().start([lane = shared_from_this()] {
                while (const std::function<void()> next = lane->takeWaiting()) {
                    next();
                }
            });
        }
    }

private:
    static QThreadPool& pool()
    {
        static QThreadPool* const shared = [] {
            auto* made = new QThreadPool(QCoreApplication::instance());
            // A long job must never keep a short one waiting.
            made->setMaxThreadCount(64);
            // The last jobs must end while the application is still whole.
            qAddPostRoutine([] { pool().waitForDone(); });
            return made;
        }();
        return *shared;
    }

    std::function<void()> takeWaiting()
    {
        const std::scoped_lock lock(mutex_);
        isRunning_ = static_cast<bool>(waiting_);
        return std::exchange(waiting_, {});
    }

    std::mutex mutex_;
    std::function<void()> waiting_;
    bool isRunning_ = false;
};

JobRunner::JobRunner() : lane_(std::make_shared<Lane>()) {}

JobRunner::~JobRunner()
{
    stop_.request_stop();
}

void JobRunner::start(Job job)
{
    std::exchange(stop_, {}).request_stop();
    setBusy(true);
    // A job may outlive its runner, so it uses `this` only in what it posts, which a stop keeps from being
    // run.
    lane_->add([this, job = std::move(job), stop = stop_.get_token()] {
        const Post post = [stop](std::function<void()> action) {
            if (stop.stop_requested()) {
                return;
            }
            QMetaObject::invokeMethod(QCoreApplication::instance(), [stop, action = std::move(action)] {
                if (!stop.stop_requested()) {
                    action();
                }
            });
        };
        double shown = -1;
        const Progress progress{stop, [&](double share) {
                                    constexpr double visibleChange = 0.004;
                                    if (std::abs(share - shown) >= visibleChange) {
                                        shown = share;
                                        post([this, share] { emit progressed(share); });
                                    }
                                }};
        try {
            progress.report(0);
            job(progress, post);
        } catch (const Cancelled&) {
            return;
        } catch (const InputError& error) {
            post([this, error] { fail(error); });
        } catch (const std::exception& error) {
            post([this, cause = std::string(error.what())] {
                fail(InputError(phrase("The work could not be finished: %1", cause)));
            });
        }
        post([this] { setBusy(false); });
    });
}

void JobRunner::abandon()
{
    stop_.request_stop();
    setBusy(false);
}

void JobRunner::cancel()
{
    if (busy_) {
        abandon();
        emit cancelled();
    }
}

void JobRunner::fail(const InputError& error)
{
    if (isSignalConnected(QMetaMethod::fromSignal(&JobRunner::failed))) {
        emit failed(error);
    } else {
        showWarning(QApplication::activeWindow(), error.message());
    }
}

void JobRunner::setBusy(bool busy)
{
    if (std::exchange(busy_, busy) != busy) {
        emit busyChanged(busy);
    }
}

} // namespace expound::ui
