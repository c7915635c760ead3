#include "ui/pages/leakage/experiment_form.h"

#include "engine/power/core/index_of.h"
#include "engine/power/core/number_parser.h"
#include "ui/kit/state/qt_text.h"

namespace expound::ui {

namespace {

/// The slider's stops, as multiples of the analysis's usual noise.
constexpr std::array noiseFactors{0.0, 0.25, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 16.0, 32.0, 64.0};
constexpr int usualNoiseStop = 3;

} // namespace

ExperimentForm::ExperimentForm(const Appearance& appearance, QWidget* mainButton)
    : method_(new MethodForm(appearance)),
      defences_(new MultiChoice(namesOf(defences(), &DefenceInfo::name), phrase("None"))),
      tracesField_(new Field(appearance, phrase("Traces"), traces_, 5.5)),
      noiseField_(new Field(appearance, phrase("Noise"), noise_, 7)),
      realignField_(new Field(appearance, phrase("Realign"), realign_))
{
    addItems(analysis_, analyses(), &Analysis::name);
    key_->addItem(QString::number(classroomSecret));
    for (const int bits : {8, 12, 16, 32, 64, 128, 256, 512, 1024, 2048, mostSecretBits}) {
        key_->addItem(plainText(phrase("%1 bits", bits)), bits);
    }
    noise_->setRange(0, noiseFactors.size() - 1);
    noise_->setPageStep(1);
    noise_->setValue(usualNoiseStop);
    realign_->setToolTip(
        toolTipText(phrase("Find the bursts in each trace and line them up, before correlating")));
    for (QWidget* control : std::initializer_list<QWidget*>{noise_, realign_}) {
        control->setFocusPolicy(Qt::TabFocus);
        control->setProperty("look", "field");
    }
    QPushButton* newKey = makeButton(phrase("New key"));
    method_->setSpec(baselineMethod());
    method_->addField(new Field(appearance, phrase("Defences"), defences_, 12));
    method_->addField(new Field(appearance, phrase("Secret key"), key_));
    method_->addField(new Field(appearance, {}, newKey));

    auto* observer = new WrapLayout(appearance, 0.55);
    observer->add(new Field(appearance, phrase("Analysis"), analysis_), 1);
    observer->add(noiseField_, 2);
    observer->add(tracesField_);
    observer->add(realignField_);
    observer->add(new Field(appearance, {}, mainButton));
    auto* groups = new WrapLayout(appearance, 0.45, this);
    groups->add(method_, 1);
    groups->add(widgetWith(observer), 1);

    connect(analysis_, &QComboBox::currentIndexChanged, this, [this] {
        const QSignalBlocker blocker(this);
        traces_->clear();
        givenNoise_.reset();
        if (analysis().evidence == Evidence::OneTrace) {
            key_->setCurrentIndex(0);
        } else {
            chooseNumber(key_, analysis().usualBits, phrase("%1 bits", analysis().usualBits));
        }
    });
    connect(this, &ExperimentForm::edited, this, &ExperimentForm::showAnalysis);
    for (const QComboBox* choice : {analysis_, key_}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &ExperimentForm::edited);
    }
    connect(method_, &MethodForm::edited, this, &ExperimentForm::edited);
    connect(defences_, &MultiChoice::edited, this, &ExperimentForm::edited);
    connect(traces_, &QLineEdit::textChanged, this, &ExperimentForm::edited);
    connect(noise_, &QSlider::valueChanged, this, [this] {
        givenNoise_.reset();
        emit edited();
    });
    connect(realign_, &QCheckBox::toggled, this, &ExperimentForm::edited);
    connect(newKey, &QPushButton::clicked, this, &ExperimentForm::drawNewKey);
    showAnalysis();
}

double ExperimentForm::noise() const
{
    return givenNoise_.value_or(analysis().usualNoise * noiseFactors[noise_->value()]);
}

void ExperimentForm::showAnalysis()
{
    tracesField_->setVisible(analysis().evidence == Evidence::ManyRuns);
    traces_->setPlaceholderText(QString::number(analysis().usualTraces));
    realignField_->setVisible(analysis().realigning == Realigning::OnRequest);
    noiseField_->setLabel(phrase("Noise σ = %1", QString::number(noise()).toStdString()));
}

Experiment ExperimentForm::experiment()
{
    Experiment experiment(analysis());
    experiment.method = method_->spec();
    if (key_->currentIndex() == 0) {
        experiment.secret = classroomSecret;
    }
    experiment.bits = experiment.secret ? bitLength(*experiment.secret) : key_->currentData().toInt();
    if (const std::string typed = textOf(traces_); !isBlank(typed)) {
        experiment.traces = parseNumberBetween(typed, phrase("Traces"), 1, Experiment::mostTraces);
    }
    for (const int index : defences_->ticked()) {
        experiment.defences.*defences()[index].isOn = true;
    }
    experiment.noise = noise();
    experiment.alignment = realign_->isChecked() ? TraceAlignment::Realigned : TraceAlignment::AsRecorded;
    experiment.seed = seed_;
    return experiment;
}

void ExperimentForm::setExperiment(const Experiment& experiment)
{
    {
        const QSignalBlocker blocker(this);
        analysis_->setCurrentIndex(indexOf(analyses(), experiment.analysis));
        method_->setSpec(experiment.method);
        if (experiment.secret) {
            key_->setCurrentIndex(0);
        } else {
            chooseNumber(key_, experiment.bits, phrase("%1 bits", experiment.bits));
        }
        std::vector<int> ticked;
        for (int i = 0; i < std::ssize(defences()); ++i) {
            if (experiment.defences.*defences()[i].isOn) {
                ticked.push_back(i);
            }
        }
        defences_->setTicked(ticked);
        const Analysis& info = *experiment.analysis;
        traces_->setText(experiment.traces == info.usualTraces || info.evidence == Evidence::OneTrace
                             ? QString()
                             : QString::number(experiment.traces));
        noise_->setValue(
            static_cast<int>(std::ranges::lower_bound(noiseFactors, experiment.noise / info.usualNoise) -
                             noiseFactors.begin()));
        givenNoise_ = experiment.noise;
        realign_->setChecked(experiment.alignment == TraceAlignment::Realigned);
        seed_ = experiment.seed;
    }
    emit edited();
}

void ExperimentForm::drawNewKey()
{
    seed_ = freshSeed();
    if (key_->currentIndex() == 0) {
        key_->setCurrentIndex(key_->findData(bitLength(classroomSecret)));
    } else {
        emit edited();
    }
}

} // namespace expound::ui
