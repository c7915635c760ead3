#pragma once

#include "engine/teaching/pages/leakage_view.h"
#include "ui/kit/page/form.h"
#include "ui/kit/widgets/method_form.h"

namespace expound::ui {

/// The analysis, the device and its key.
class ExperimentForm : public QWidget {
public:
    /// `mainButton` follows the fields that a beginner needs.
    ExperimentForm(const Appearance& appearance, Form& form, QWidget* mainButton);

    void showTuned(const MethodSpec& method) { method_->showTuned(method); }

private:
    Field* makeDefencesField();
    Field* makeKeyField();
    Field* makeNoiseField();

    Form& form_;
    const Experiment& experiment_ = form_.inputs<LeakageView>().experiment;
    MethodForm* method_;
};

} // namespace expound::ui
