#include "ui/pages/leakage/experiment_form.h"

#include "engine/core/number_parser.h"
#include "ui/state/qt_text.h"

namespace expound::ui {

namespace {

constexpr int classroomKey = 2753;
/// The slider's stops, as multiples of the analysis's usual noise.
constexpr std::array noiseFactors{0.0, 0.25, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 16.0, 32.0, 64.0};
constexpr int usualNoiseStop = 3;

std::vector<Text> defenceNames()
{
    std::vector<Text> names;
    for (const DefenceInfo& defence : defences()) {
        names.push_back(defence.name);
    }
    return names;
}

} // namespace

ExperimentForm::ExperimentForm(const Appearance& appearance, QWidget* mainButton)
    : method_(new MethodForm(appearance)),
      defences_(new MultiChoice(defenceNames(), phrase("None"))),
      tracesField_(new Field(appearance, phrase("Traces"), traces_, 5.5)),
      noiseField_(new Field(appearance, phrase("Noise"), noise_, 7)),
      realignField_(new Field(appearance, phrase("Realign"), realign_))
{
    for (const AnalysisInfo& info : analyses()) {
        analysis_->addItem(plainText(info.name));
    }
    key_->addItem(QString::number(classroomKey));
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
    auto* groups = new WrapLayout(appearance, 0.45);
    groups->add(method_, 1);
    groups->add(widgetWith(observer), 1);
    QBoxLayout* column = makeColumn(appearance, 0.3);
    column->addLayout(groups);
    column->addWidget(notice_);
    setLayout(column);

    connect(analysis_, &QComboBox::currentIndexChanged, this, [this] {
        const QSignalBlocker blocker(this);
        traces_->clear();
        key_->setCurrentIndex(
            analysis() == Analysis::SimplePower ? 0 : key_->findData(infoOf(analysis()).usualBits));
    });
    connect(this, &ExperimentForm::edited, this, &ExperimentForm::showAnalysis);
    for (const QComboBox* choice : {analysis_, key_}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &ExperimentForm::edited);
    }
    connect(method_, &MethodForm::edited, this, &ExperimentForm::edited);
    connect(defences_, &MultiChoice::edited, this, &ExperimentForm::edited);
    connect(traces_, &QLineEdit::textChanged, this, &ExperimentForm::edited);
    connect(noise_, &QSlider::valueChanged, this, &ExperimentForm::edited);
    connect(realign_, &QCheckBox::toggled, this, &ExperimentForm::edited);
    connect(newKey, &QPushButton::clicked, this, &ExperimentForm::drawNewKey);
    showAnalysis();
}

double ExperimentForm::noise() const
{
    return infoOf(analysis()).usualNoise * noiseFactors[noise_->value()];
}

void ExperimentForm::showAnalysis()
{
    tracesField_->setVisible(analysis() != Analysis::SimplePower);
    traces_->setPlaceholderText(QString::number(infoOf(analysis()).usualTraces));
    realignField_->setVisible(analysis() == Analysis::Correlation);
    noiseField_->setLabel(phrase("Noise σ = %1", QString::number(noise()).toStdString()));
}

Experiment ExperimentForm::experiment()
{
    Experiment experiment(analysis());
    experiment.method = method_->spec();
    if (key_->currentIndex() == 0) {
        experiment.secret = classroomKey;
    }
    experiment.bits = experiment.secret ? bitLength(*experiment.secret) : key_->currentData().toInt();
    if (const std::string typed = traces_->text().toStdString(); !isBlank(typed)) {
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
        analysis_->setCurrentIndex(static_cast<int>(experiment.analysis));
        method_->setSpec(experiment.method);
        key_->setCurrentIndex(experiment.secret ? 0 : key_->findData(experiment.bits));
        std::vector<int> ticked;
        for (int i = 0; i < std::ssize(defences()); ++i) {
            if (experiment.defences.*defences()[i].isOn) {
                ticked.push_back(i);
            }
        }
        defences_->setTicked(ticked);
        traces_->clear();
        noise_->setValue(usualNoiseStop);
        realign_->setChecked(experiment.alignment == TraceAlignment::Realigned);
        seed_ = experiment.seed;
    }
    emit edited();
}

void ExperimentForm::drawNewKey()
{
    seed_ = freshSeed();
    if (key_->currentIndex() == 0) {
        key_->setCurrentIndex(key_->findData(bitLength(classroomKey)));
    } else {
        emit edited();
    }
}

} // namespace expound::ui
