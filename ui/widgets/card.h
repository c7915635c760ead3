#pragma once

#include "ui/widgets/controls.h"
#include "ui/widgets/fit_text.h"
#include "ui/widgets/wrap_layout.h"

#include <QFrame>

namespace expound::ui {

/// A white box with a heading, a remark at the right of it, and a body.
class Card : public QFrame {
public:
    /// Without a title there is no heading line.
    explicit Card(const Appearance& appearance, const Text& title = {});

    void setTitle(const Text& title);
    void setRemark(const Text& remark) { remark_->setText(remark); }
    /// Adds to the heading line, at the right or next to the title.
    void addControl(QWidget* control) { heading_->add(control); }
    void addBesideTitle(QWidget* widget, int stretch = 0) { heading_->addBefore(remark_, widget, stretch); }
    QBoxLayout& body() { return *body_; }

private:
    QBoxLayout* body_;
    WrapLayout* heading_ = nullptr;
    QLabel* title_ = nullptr;
    FitText* remark_ = nullptr;
};

} // namespace expound::ui
