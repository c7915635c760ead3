#pragma once

#include "engine/teaching/practice/worksheet.h"
#include "ui/export/exporter.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/field.h"
#include "ui/kit/widgets/fit_text.h"
#include "ui/kit/widgets/method_form.h"
#include "ui/kit/widgets/table_view.h"

#include <QCheckBox>
#include <QDialog>

namespace expound::ui {

/// A worksheet's settings, with the problems that they give.
class WorksheetDialog : public QDialog {
public:
    WorksheetDialog(const Appearance& appearance, Exporter& exporter, QWidget* parent);

    bool isBusy() const { return runner_.isBusy(); }

private:
    void remake();
    void showAdvice();
    void showProblem(const Text& message);
    void save(DocumentFormat format, const char* ending);

    Exporter& exporter_;
    std::optional<Worksheet> sheet_;
    /// Taken in turn with the form's own.
    std::vector<MethodSpec> earlierMethods_;
    MethodForm* method_;
    FitText* advice_;
    QLineEdit* count_ = makeNumberEdit();
    QLineEdit* seed_ = makeNumberEdit();
    QComboBox* difficulty_ = makeChoice(phrase("Difficulty"));
    QCheckBox* solutions_ = new QCheckBox;
    QLabel* notice_ = makeNotice();
    TableView* problems_;
    QWidget* saveButtons_ = nullptr;
    JobRunner runner_;
};

} // namespace expound::ui
