#pragma once

#include "ui/kit/state/appearance.h"
#include "ui/pages/explore/register_model.h"

#include <QListView>

namespace expound::ui {

/// The rows of a RegisterModel. It keeps the active one in view, and a click copies a row's value.
class RegisterList : public QListView {
public:
    RegisterList(const Appearance& appearance, RegisterModel& model);

    void followActiveRow();
    QSize sizeHint() const override { return {appearance_.pixels(18.5), appearance_.pixels(10.5)}; }
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

private:
    void resizeEvent(QResizeEvent* event) override;

    const Appearance& appearance_;
    RegisterModel& model_;
};

} // namespace expound::ui
