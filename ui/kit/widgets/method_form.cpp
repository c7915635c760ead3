#include "ui/kit/widgets/method_form.h"

#include "engine/power/core/index_of.h"
#include "engine/power/core/number_parser.h"
#include "engine/power/methods/catalogue.h"
#include "ui/kit/state/qt_text.h"

namespace expound::ui {

namespace {

/// Shared parameters come last, so that every method's fields keep their order.
std::vector<const Parameter*> allParameters()
{
    std::vector<const Parameter*> all;
    for (const Method* method : catalogue()) {
        for (const Parameter* parameter : method->parameters) {
            if (std::ranges::count(all, parameter) == 0) {
                all.push_back(parameter);
            }
        }
    }
    for (const Parameter* shared : {&tableParameter, &startParameter}) {
        std::erase(all, shared);
        all.push_back(shared);
    }
    return all;
}

} // namespace

MethodForm::MethodForm(const Appearance& appearance)
    : appearance_(appearance),
      row_(new WrapLayout(appearance, 0.55, this)),
      methods_(makeChoice(phrase("Method")))
{
    for (const Method* method : catalogue()) {
        methods_->addItem(plainText(method->name));
        methods_->setItemData(methods_->count() - 1, toolTipText(method->idea), Qt::ToolTipRole);
    }
    row_->add(new Field(appearance, phrase("Method"), methods_), 1);
    for (const Parameter* parameter : allParameters()) {
        inputs_.push_back(makeInput(*parameter));
        inputs_.back().field->setToolTip(toolTipText(parameter->help));
        row_->add(inputs_.back().field, parameter->kind == Parameter::Kind::Chain ? 4 : 0);
    }
    connect(methods_, &QComboBox::currentIndexChanged, this, [this] {
        showInputs();
        emit edited();
    });
    showInputs();
}

const Method& MethodForm::method() const
{
    return *catalogue()[methods_->currentIndex()];
}

MethodForm::Input MethodForm::makeInput(const Parameter& parameter)
{
    if (parameter.kind == Parameter::Kind::Chain) {
        QLineEdit* edit = makeNumberEdit(parameter.range());
        const Input input{&parameter, new Field(appearance_, parameter.label, edit, 14), nullptr, edit};
        connect(edit, &QLineEdit::textChanged, this, [this, input] {
            reportChain(input);
            emit edited();
        });
        return input;
    }
    QComboBox* choice = makeChoice(parameter.label);
    connect(choice, &QComboBox::currentTextChanged, this, &MethodForm::edited);
    if (parameter.kind == Parameter::Kind::Choice) {
        for (const Parameter::Choice& option : parameter.choices) {
            choice->addItem(plainText(option.label));
        }
        choice->setCurrentIndex(*parameter.fallback);
        return {&parameter, new Field(appearance_, parameter.label, choice), choice};
    }
    if (parameter.isTuned()) {
        choice->addItem(plainText(phrase("best")));
    }
    for (const int value : parameter.usualValues()) {
        choice->addItem(QString::number(value));
    }
    choice->setEditable(true);
    choice->setCompleter(nullptr);
    choice->setInsertPolicy(QComboBox::NoInsert);
    choice->setFocusPolicy(Qt::StrongFocus);
    choice->setEditText(parameter.fallback ? QString::number(*parameter.fallback) : QString());
    prepareForNumbers(choice->lineEdit());
    connect(
        choice, &QComboBox::activated, this,
        [choice, &parameter](int index) {
            if (parameter.isTuned() && index == 0) {
                choice->clearEditText();
            }
            emit choice->lineEdit()->returnPressed();
        },
        Qt::QueuedConnection);
    return {&parameter, new Field(appearance_, parameter.label, choice, parameter.isTuned() ? 8 : 4.5),
            choice, choice->lineEdit()};
}

void MethodForm::reportChain(const Input& input)
{
    try {
        if (!input.edit->text().trimmed().isEmpty()) {
            emit chainTyped(
                std::get<std::vector<Integer>>(input.parameter->parse(textOf(input.edit))).back());
        }
    } catch (const InputError&) {
        // spec() reports it.
        return;
    }
}

void MethodForm::clearChain()
{
    const QSignalBlocker blocker(this);
    for (const Input& input : inputs_) {
        if (input.parameter->kind == Parameter::Kind::Chain) {
            input.edit->clear();
        }
    }
}

void MethodForm::showInputs()
{
    for (const Input& input : inputs_) {
        input.field->setVisible(std::ranges::count(method().parameters, input.parameter) > 0);
    }
}

MethodSpec MethodForm::spec()
{
    MethodSpec spec(method());
    for (const Input& input : inputs_) {
        input.field->setWrong(false);
    }
    for (const Input& input : inputs_) {
        if (input.field->isHidden()) {
            continue;
        }
        const std::string typed = input.edit != nullptr ? textOf(input.edit) : std::string();
        try {
            if (input.edit == nullptr) {
                spec.set(*input.parameter, input.choice->currentIndex());
            } else if (!isBlank(typed) && typed != plainText(phrase("best")).toStdString()) {
                spec.set(*input.parameter, input.parameter->parse(typed));
            }
        } catch (const InputError& error) {
            input.field->setWrong(true);
            throw InputError(error.message(), Culprit::Method);
        }
    }
    return spec;
}

void MethodForm::setSpec(const MethodSpec& spec)
{
    const QSignalBlocker blocker(this);
    methods_->setCurrentIndex(indexOf(catalogue(), &spec.method()));
    for (const Input& input : inputs_) {
        const Parameter& parameter = *input.parameter;
        const ParameterValue* given = spec.given(parameter);
        if (input.edit == nullptr) {
            input.choice->setCurrentIndex(spec.number(parameter));
        } else if (given != nullptr || parameter.fallback) {
            input.edit->setText(
                QString::fromStdString(parameter.write(given != nullptr ? *given : *parameter.fallback)));
        } else {
            input.edit->clear();
        }
    }
}

void MethodForm::showTuned(const MethodSpec& tuned)
{
    for (const Input& input : inputs_) {
        if (input.parameter->isTuned() && tuned.given(*input.parameter) != nullptr &&
            input.edit->text().isEmpty()) {
            input.edit->setPlaceholderText(plainText(phrase("best: %1", tuned.number(*input.parameter))));
        }
    }
}

void MethodForm::addField(Field* field)
{
    row_->add(field);
}

} // namespace expound::ui
