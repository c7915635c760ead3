#pragma once

#include "engine/teaching/pages/benchmark_view.h"
#include "ui/kit/page/form.h"

namespace expound::ui {

/// The choice of a study, and its settings.
class StudyForm : public QWidget {
public:
    /// `runButton` follows the fields that a beginner needs.
    StudyForm(const Appearance& appearance, Form& form, QWidget* runButton);

    void blame(Culprit culprit) { exponentField_->setWrong(culprit == Culprit::Exponent); }

private:
    Field* makeSizesField();
    Field* makeMethodsField();

    Form& form_;
    const BenchmarkView& view_ = form_.inputs<BenchmarkView>();
    Field* exponentField_ = nullptr;
};

} // namespace expound::ui
