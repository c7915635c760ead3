#include "ui/pages/benchmark/study_form.h"

#include "engine/power/core/index_of.h"
#include "engine/power/core/number_parser.h"
#include "engine/power/core/quantity.h"
#include "engine/power/methods/catalogue.h"
#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/wrap_layout.h"

#include <ranges>

namespace expound::ui {

namespace {

constexpr auto& keySizes = StudySettings::offeredSizes;

template <class Items, class Chosen>
std::vector<int> indicesIn(const Items& items, const Chosen& chosen)
{
    std::vector<int> indices;
    std::ranges::transform(chosen, std::back_inserter(indices),
                           [&items](const auto& item) { return indexOf(items, item); });
    return indices;
}

} // namespace

StudyForm::StudyForm(const Appearance& appearance, QWidget* runButton)
    : study_(makeChoice(phrase("Study"))),
      sizes_(new MultiChoice({keySizes.begin(), keySizes.end()}, phrase("Usual"))),
      methods_(new MultiChoice(namesOf(catalogue(), &Method::name), phrase("Usual"))),
      backend_(makeChoice(phrase("Back end"))),
      seconds_(makeNumberEdit()),
      exponent_(makeNumberEdit(phrase("the key's"))),
      methodsField_(new Field(appearance, phrase("Methods"), methods_, 11)),
      exponentField_(new Field(appearance, phrase("Own exponent"), exponent_, 9))
{
    addItems(study_, studies(), &Study::name);
    addItems(backend_, backends(), &Backend::name);

    auto* row = new WrapLayout(appearance, 0.55, this);
    row->add(new Field(appearance, phrase("Study"), study_), 1);
    row->add(new Field(appearance, phrase("Key bits"), sizes_, 11));
    row->add(methodsField_);
    row->add(new Field(appearance, phrase("Back end"), backend_));
    row->add(new Field(appearance, phrase("Seconds"), seconds_, 5));
    row->add(exponentField_, 2);
    row->add(new Field(appearance, {}, runButton, 7));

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

void StudyForm::setStudy(const Study& study, const StudySettings& settings)
{
    const QSignalBlocker blocker(this);
    study_->setCurrentIndex(indexOf(studies(), &study));
    showStudy();
    if (!settings.sizes.empty()) {
        sizes_->setTicked(indicesIn(keySizes, settings.sizes));
    }
    methods_->setTicked(indicesIn(
        catalogue(),
        settings.methods | std::views::transform([](const MethodSpec& spec) { return &spec.method(); })));
    if (settings.backend != nullptr) {
        backend_->setCurrentIndex(indexOf(backends(), settings.backend->id, &Backend::id));
    }
    seconds_->setText(settings.seconds ? QString::number(*settings.seconds) : QString());
    showFromStart(exponent_, settings.exponent ? settings.exponent->str() : "");
}

void StudyForm::showStudy()
{
    sizes_->setTicked(indicesIn(keySizes, study().usualSizes));
    methods_->setTicked({});
    seconds_->setPlaceholderText(plainText(fixed(study().usualSeconds, 0)));
    backend_->setCurrentIndex(indexOf(backends(), study().usualBackend, &Backend::id));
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
    if (const std::string typed = textOf(seconds_); !isBlank(typed)) {
        settings.seconds = parseDecimalBetween(typed, phrase("Seconds"), StudySettings::leastSeconds,
                                               StudySettings::mostSeconds);
    }
    if (const std::string typed = textOf(exponent_); !isBlank(typed)) {
        settings.exponent = parseNumber(typed, Culprit::Exponent);
    }
    return settings;
}

} // namespace expound::ui
