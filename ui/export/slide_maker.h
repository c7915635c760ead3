#pragma once

#include "engine/labs/system/files.h"
#include "ui/stage/stage.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTimer>

namespace expound::ui {

/// Presents a lesson on a stage that nobody sees, and draws one page of a PDF for each press of Next.
/// It makes one slide in each turn of the event loop.
class SlideMaker : public QObject {
    Q_OBJECT

public:
    /// Needs a scene.
    explicit SlideMaker(const Lesson& lesson);

signals:
    void progressed(double shareDone);
    void finished(const expound::Bytes& pdf);
    void failed(const expound::InputError& error);

private:
    void makeSlide();
    double shareDone();

    Appearance appearance_{{.motion = false}};
    Stage stage_{appearance_};
    QBuffer file_;
    QPdfWriter pdf_{&file_};
    QPainter painter_;
    QTimer clock_;
    int slides_ = 0;
};

} // namespace expound::ui
