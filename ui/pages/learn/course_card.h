#pragma once

#include "engine/power/core/text.h"
#include "ui/kit/state/appearance.h"

#include <QAbstractButton>
#include <QPixmap>

namespace expound::ui {

struct CourseLesson {
    std::string_view name;
    std::string title;
    Text blurb;
    int scenes = 0;
};

/// A lesson of the course: its picture, its title, and how far it has been read.
class CourseCard : public QAbstractButton {
public:
    CourseCard(const Appearance& appearance, int number, CourseLesson lesson);

    const CourseLesson& lesson() const { return lesson_; }
    int scenesRead() const;
    bool isDone() const { return scenesRead() == lesson_.scenes; }
    /// Where a click leads, from 0: to the scene that was reached, or back to the start of a finished lesson.
    int nextScene() const { return isDone() ? 0 : std::max(0, scenesRead() - 1); }

    void setCover(const QPixmap& cover);
    /// `isNext` marks the lesson that the reader should take now.
    void showProgress(bool isNext);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

private:
    void paintEvent(QPaintEvent* event) override;
    void paintCover(QPainter& painter, const QRectF& box) const;
    Text status() const;

    const Appearance& appearance_;
    int number_;
    CourseLesson lesson_;
    QPixmap cover_;
    bool isNext_ = false;
};

} // namespace expound::ui
