#include "ui/pages/benchmark/study_form.h"

#include "engine/core/number_parser.h"
#include "engine/core/quantity.h"
#include "engine/methods/catalogue.h"
#include "ui/state/qt_text.h"
#include "ui/widgets/wrap_layout.h"

namespace expound::ui {

namespace {

constexpr std::array keySizes{512, 768, 1024, 1536, 1800, 2048, 3072, 4096, 6144, 8192};

std::vector<Text> methodNames()
{
    std::vector<Text> names;
    for (const Method* method : catalogue()) {
        names.push_back(method->name);
    }
    return names;
}

} // namespace

StudyForm::StudyForm(const Appearance& appearance, QWidget* runButton)
    : study_(makeChoice(phrase("Study"))),
      sizes_(new MultiChoice({keySizes.begin(), keySizes.end()}, phrase("Usual"))),
      methods_(new MultiChoice(methodNames(), phrase("Usual"))),
      backend_(makeChoice(phrase("Back end"))),
      seconds_(makeNumberEdit()),
      exponent_(makeNumberEdit(phrase("the key's"))),
      methodsField_(new Field(appearance, phrase("Methods"), methods_, 11)),
      exponentField_(new Field(appearance, phrase("Own exponent"), exponent_, 9))
{
    for (const Study* study : studies()) {
        study_->addItem(plainText(study->name));
    }
    for (const Backend& backend : backends()) {
        backend_->addItem(plainText(backend.name));
    }

    auto* row = new WrapLayout(appearance, 0.55);
    row->add(new Field(appearance, phrase("Study"), study_), 1);
    row->add(new Field(appearance, phrase("Key bits"), sizes_, 11));
    row->add(methodsField_);
    row->add(new Field(appearance, phrase("Back end"), backend_));
    row->add(new Field(appearance, phrase("Seconds"), seconds_, 5));
    row->add(exponentField_, 2);
    row->add(new Field(appearance, {}, runButton, 7));
    QBoxLayout* column = makeColumn(appearance, 0.3);
    column->addLayout(row);
    column->addWidget(notice_);
    setLayout(column);

    showStudy();
    connect(study_, &QComboBox::currentIndexChanged, this, &StudyForm::showStudy);
    for (const QComboBox* choice : {study_, backend_}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &StudyForm::edited);
    }
    for (const MultiChoice* choice : {sizes_, methods_}) {
        connect(choice, &MultiChoice::edited, this, &StudyForm::edited);
    }
    for (const QLineEdit* edit : {seconds_, exponent_}) {
        connect(edit, &QLineEdit::textChanged, this, &StudyForm::edited);
    }
}

void StudyForm::setStudy(const Study& study)
{
    study_->setCurrentIndex(static_cast<int>(std::ranges::find(studies(), &study) - studies().begin()));
}

void StudyForm::showStudy()
{
    std::vector<int> usual;
    for (const int bits : study().usualSizes) {
        usual.push_back(static_cast<int>(std::ranges::find(keySizes, bits) - keySizes.begin()));
    }
    sizes_->setTicked(usual);
    methods_->setTicked({});
    seconds_->setPlaceholderText(plainText(fixed(study().usualSeconds, 0)));
    backend_->setCurrentIndex(static_cast<int>(&findBackend(study().usualBackend) - backends().data()));
    methodsField_->setVisible(study().takesMethods);
}

StudySettings StudyForm::settings() const
{
    StudySettings settings{.backend = &backends()[backend_->currentIndex()]};
    for (const int index : sizes_->ticked()) {
        settings.sizes.push_back(keySizes[index]);
    }
    for (const int index : methods_->ticked()) {
        settings.methods.emplace_back(*catalogue()[index]);
    }
    if (const std::string typed = seconds_->text().toStdString(); !isBlank(typed)) {
        settings.seconds = parseDecimalBetween(typed, phrase("Seconds"), StudySettings::leastSeconds,
                                               StudySettings::mostSeconds);
    }
    if (const std::string typed = exponent_->text().toStdString(); !isBlank(typed)) {
        settings.exponent = parseNumber(typed, Culprit::Exponent);
    }
    return settings;
}

void StudyForm::showMessage(const Text& message, Culprit culprit)
{
    setNotice(notice_, message);
    exponentField_->setWrong(culprit == Culprit::Exponent);
}

} // namespace expound::ui
