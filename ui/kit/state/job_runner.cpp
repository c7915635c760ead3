#include "ui/kit/state/job_runner.h"

#include "ui/kit/state/warning_box.h"

#include <QApplication>
#include <QMetaMethod>

namespace expound::ui {

JobRunner::~JobRunner()
{
    stop_.request_stop();
    pool_.waitForDone();
}

void JobRunner::start(Job job)
{
    std::exchange(stop_, {}).request_stop();
    setBusy(true);
    pool_.start([this, job = std::move(job), stop = stop_.get_token()] {
        const Post post = [this, stop](std::function<void()> action) {
            QMetaObject::invokeMethod(this, [stop, action = std::move(action)] {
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
