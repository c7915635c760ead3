#include "ui/pages/explore/problem_form.h"

#include "engine/power/core/limits.h"
#include "engine/power/core/number_parser.h"
#include "engine/power/methods/catalogue.h"
#include "ui/kit/state/qt_text.h"

#include <QInputDialog>

namespace expound::ui {

ProblemForm::ProblemForm(const Appearance& appearance)
    : numbers_(new WrapLayout(appearance, 0.55)), appearance_(appearance), method_(new MethodForm(appearance))
{
    fields_[Culprit::Base] = addNumber(base_, phrase("Base g"), 8, 3);
    fields_[Culprit::Exponent] = addNumber(exponent_, phrase("Exponent e"), 10, 5);
    fields_[Culprit::Modulus] = addNumber(modulus_, phrase("Modulus n"), 8, 3);
    modulus_->setToolTip(toolTipText(phrase("Leave it empty to follow the exponents alone.")));
    numbers_->add(new Field(appearance, {}, makeExamplesButton()));

    addItems(backend_, backends(), &Backend::name);
    backend_->setToolTip(
        toolTipText(phrase("How each product is reduced. Montgomery and Tuned show their residues.")));
    fields_[Culprit::Backend] = new Field(appearance, phrase("Back end"), backend_);
    method_->addField(fields_[Culprit::Backend]);

    connect(backend_, &QComboBox::currentIndexChanged, this, &ProblemForm::edited);
    connect(method_, &MethodForm::edited, this, &ProblemForm::edited);
    connect(method_, &MethodForm::chainTyped, this, &ProblemForm::writeExponent);
    connect(exponent_, &QLineEdit::textEdited, method_, &MethodForm::clearChain);

    QBoxLayout* numbers = makeColumn(appearance, 0.3);
    numbers->addLayout(numbers_);
    numbers->addWidget(numbersNotice_);
    numbers->addStretch();
    QBoxLayout* method = makeColumn(appearance, 0.3);
    method->addWidget(method_);
    method->addWidget(methodNotice_);
    method->addStretch();
    auto* groups = new WrapLayout(appearance, 0.55, this);
    groups->add(widgetWith(numbers), 8);
    groups->add(widgetWith(method), 1);
    groups->add(timesRow_, 1);
    connect(this, &ProblemForm::edited, this,
            [this] { timesRow_->setVisible(method_->method().mostBases > 1); });
}

Field* ProblemForm::addNumber(QLineEdit* edit, const Text& label, double widthEms, int stretch)
{
    auto* field = new Field(appearance_, label, edit, widthEms);
    numbers_->add(field, stretch);
    connect(edit, &QLineEdit::textChanged, this, &ProblemForm::edited);
    return field;
}

QWidget* ProblemForm::makeTimesRow()
{
    auto* row = new WrapLayout(appearance_, 0.55);
    for (int i = 1; i <= 3; ++i) {
        const auto [base, exponent] =
            times_.emplace_back(std::array{makeNumberEdit(phrase("none")), makeNumberEdit(phrase("none"))});
        row->add(new Field(appearance_, phrase("Times g_{%1}", i), base, 6), 1);
        row->add(new Field(appearance_, phrase("to the e_{%1}", i), exponent, 6), 1);
        for (const QLineEdit* edit : {base, exponent}) {
            connect(edit, &QLineEdit::textChanged, this, &ProblemForm::edited);
        }
    }
    return widgetWith(row);
}

QPushButton* ProblemForm::makeExamplesButton()
{
    QPushButton* button = makeButton(phrase("Examples"));
    QMenu* menu = addMenuTo(button);
    for (const Example& example : workedExamples()) {
        menu->addAction(plainText(example.title), this, [this, &example] { setExample(example); });
    }
    menu->addSeparator();
    QMenu* random = menu->addMenu(plainText(phrase("A random exponent")));
    for (const int bits : {8, 16, 32, 64, 256, 1024, 2048, 4096, 8192, limits::numberBits}) {
        random->addAction(plainText(phrase("%1 bits", bits)), this,
                          [this, bits] { setExample(randomExample(bits, random_)); });
    }
    random->addAction(plainText(phrase("Another size…")), this, &ProblemForm::askForRandomExample);
    return button;
}

void ProblemForm::askForRandomExample()
{
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(plainText(phrase("A random exponent")));
    dialog->setLabelText(plainText(phrase("Bits, up to %1:", limits::numberBits)));
    dialog->setIntRange(2, limits::numberBits);
    dialog->setIntValue(128);
    connect(dialog, &QInputDialog::intValueSelected, this,
            [this](int bits) { setExample(randomExample(bits, random_)); });
    dialog->show();
}

void ProblemForm::setExample(const Example& example)
{
    {
        const QSignalBlocker blocker(this);
        showFromStart(base_, example.base);
        showFromStart(exponent_, example.exponent);
        showFromStart(modulus_, example.modulus);
        // Without any, a second power stands ready for the method that takes one.
        const auto times = example.times.empty() && !example.method.starts_with("simultaneous")
                               ? decltype(example.times){{"7", "2753"}}
                               : example.times;
        for (std::size_t i = 0; i < times_.size(); ++i) {
            for (const int part : {0, 1}) {
                showFromStart(times_[i][part], i < times.size() ? times[i][part] : "");
            }
        }
        if (!example.method.empty()) {
            const auto named = std::ranges::find(backends(), example.backend, &Backend::id);
            backend_->setCurrentIndex(
                named == backends().end() ? 0 : static_cast<int>(named - backends().begin()));
        }
        try {
            method_->setSpec(example.method.empty() ? method_->spec().untuned()
                                                    : parseMethodSpec(example.method));
        } catch (const InputError&) {
            method_->setSpec(defaultMethod());
        }
    }
    emit edited();
}

void ProblemForm::writeExponent(const Integer& exponent)
{
    const QSignalBlocker blocker(this);
    const QString prefix = exponent_->text().trimmed().left(2).toLower();
    const bool keepsPrefix = exponent >= 0 && (prefix == "0b" || prefix == "0x");
    showFromStart(exponent_, !keepsPrefix
                                 ? exponent.str()
                                 : prefix.toStdString() + (prefix == "0b" ? binaryDigits(exponent)
                                                                          : exponent.str(0, std::ios::hex)));
}

void ProblemForm::setExponent(const Integer& exponent)
{
    method_->clearChain();
    writeExponent(exponent);
    emit edited();
}

Example ProblemForm::example()
{
    Example typed{.base = textOf(base_),
                  .exponent = textOf(exponent_),
                  .modulus = textOf(modulus_),
                  .method = method_->spec().text(),
                  .backend = std::string(backends()[backend_->currentIndex()].id)};
    for (const auto& [base, exponent] : times_) {
        if (method_->method().mostBases > 1 && !isBlank(textOf(base) + textOf(exponent))) {
            typed.times.push_back({textOf(base), textOf(exponent)});
        }
    }
    return typed;
}

void ProblemForm::showError(const InputError& error)
{
    showMessage(error.culprit(), error.message());
}

void ProblemForm::showSolved(const Solution& solution)
{
    showMessage(Culprit::Unknown, {});
    method_->showTuned(solution.method);
}

void ProblemForm::showMessage(Culprit culprit, const Text& message)
{
    for (const auto& [role, field] : fields_) {
        field->setWrong(role == culprit);
    }
    const bool isAboutMethod = culprit == Culprit::Method || culprit == Culprit::Backend;
    setNotice(numbersNotice_, isAboutMethod ? Text() : message);
    setNotice(methodNotice_, isAboutMethod ? message : Text());
}

} // namespace expound::ui
