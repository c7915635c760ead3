#pragma once

#include "engine/labs/study/study.h"
#include "ui/kit/widgets/field.h"
#include "ui/kit/widgets/multi_choice.h"

namespace expound::ui {

/// The choice of a study, and its settings.
class StudyForm : public QWidget {
    Q_OBJECT

public:
    /// `runButton` ends the row.
    StudyForm(const Appearance& appearance, QWidget* runButton);

    const Study& study() const { return *studies()[study_->currentIndex()]; }
    /// Does not count as an edit.
    void setStudy(const Study& study, const StudySettings& settings);
    /// Throws InputError.
    StudySettings settings() const;
    void blame(Culprit culprit) { exponentField_->setWrong(culprit == Culprit::Exponent); }

signals:
    void edited();

private:
    void showStudy();

    QComboBox* study_;
    MultiChoice* sizes_;
    MultiChoice* methods_;
    QComboBox* backend_;
    QLineEdit* seconds_;
    QLineEdit* exponent_;
    Field* methodsField_;
    Field* exponentField_;
};

} // namespace expound::ui
