#pragma once

#include "engine/power/problem/examples.h"
#include "engine/power/problem/problem.h"
#include "ui/kit/widgets/method_form.h"

namespace expound::ui {

/// g, e, n and the method, as they are typed.
class ProblemForm : public QWidget {
    Q_OBJECT

public:
    explicit ProblemForm(const Appearance& appearance);

    /// An example that names no method keeps the form's, with its width or m left to be tuned.
    void setExample(const Example& example);
    /// As it is typed. Throws an InputError for a wrong parameter.
    Example example();

    /// Writes it in the notation that the field has.
    void setExponent(const Integer& exponent);

    void showError(const InputError& error);
    void showSolved(const Solution& solution);

signals:
    void edited();

private:
    Field* addNumber(QLineEdit* edit, const Text& label, double widthEms, int stretch);
    QPushButton* makeExamplesButton();
    QWidget* makeTimesRow();
    void askForRandomExample();
    void writeExponent(const Integer& exponent);
    void showMessage(Culprit culprit, const Text& message);

    WrapLayout* numbers_;
    const Appearance& appearance_;
    QLineEdit* base_ = makeNumberEdit();
    QLineEdit* exponent_ = makeNumberEdit();
    QLineEdit* modulus_ = makeNumberEdit(phrase("none"));
    std::map<Culprit, Field*> fields_;
    MethodForm* method_;
    QComboBox* backend_ = makeChoice(phrase("Back end"));
    /// Further bases and exponents, for a method that takes them.
    std::vector<std::array<QLineEdit*, 2>> times_;
    QWidget* timesRow_ = makeTimesRow();
    QLabel* numbersNotice_ = makeNotice();
    QLabel* methodNotice_ = makeNotice();
    Random random_{freshSeed()};
};

} // namespace expound::ui
