#pragma once

#include "engine/teaching/pages/explore_view.h"
#include "ui/kit/page/form.h"
#include "ui/kit/widgets/method_form.h"

namespace expound::ui {

/// g, e, n and the method, as they are typed.
class ProblemForm : public QWidget {
public:
    ProblemForm(const Appearance& appearance, Form& form);

    // These two count as edits.
    /// An example that names no method keeps the form's, with its width or m left to be tuned.
    void setExample(Example example);
    /// Writes it in the notation that the field has.
    void setExponent(const Integer& exponent);

    void showError(const InputError& error);
    void showSolved(const Solution& solution);

private:
    void bindMethod();
    QPushButton* makeExamplesButton();
    QWidget* makeTimesRow();
    QLayout* makeRowUnderMore();
    void showNotes();
    void askForRandomExample();
    void showMessage(Culprit culprit, const Text& message);

    const Appearance& appearance_;
    Form& form_;
    const Example& example_ = form_.inputs<ExploreView>().example;
    std::map<Culprit, Field*> fields_;
    MethodForm* method_ = new MethodForm(appearance_);
    /// Further bases and exponents, for a method that takes them.
    std::vector<std::array<QLineEdit*, 2>> times_;
    QLabel* numbersNotice_ = makeNotice();
    /// On numbers that are valid, but may have been meant otherwise.
    QLabel* notes_ = makeLabel("label");
    QLabel* methodNotice_ = makeNotice();
    Random random_{freshSeed()};
};

} // namespace expound::ui
