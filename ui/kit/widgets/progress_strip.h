#pragma once

#include "ui/kit/state/job_runner.h"
#include "ui/kit/widgets/controls.h"

#include <QTimer>

namespace expound::ui {

/// A runner's progress, with Cancel. It appears only once a job has gone on long enough to be noticed.
class ProgressStrip : public QWidget {
public:
    ProgressStrip(const Appearance& appearance, JobRunner& runner, const Text& activity);

private:
    QTimer delay_;
};

} // namespace expound::ui
