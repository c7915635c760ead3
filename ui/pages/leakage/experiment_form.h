#pragma once

#include "engine/labs/leakage/experiment.h"
#include "ui/kit/widgets/method_form.h"
#include "ui/kit/widgets/multi_choice.h"

#include <QCheckBox>
#include <QSlider>

namespace expound::ui {

/// The analysis, the device and its key.
class ExperimentForm : public QWidget {
    Q_OBJECT

public:
    /// `mainButton` ends the form.
    ExperimentForm(const Appearance& appearance, QWidget* mainButton);

    /// Throws InputError.
    Experiment experiment();
    void setExperiment(const Experiment& experiment);
    Seed seed() const { return seed_; }
    /// Replaces the key by a random one of the same length.
    void drawNewKey();

    void showTuned(const MethodSpec& method) { method_->showTuned(method); }

signals:
    void edited();

private:
    const Analysis& analysis() const { return *analyses()[analysis_->currentIndex()]; }
    double noise() const;
    void showAnalysis();

    QComboBox* analysis_ = makeChoice(phrase("Analysis"));
    MethodForm* method_;
    QComboBox* key_ = makeChoice(phrase("Secret key"));
    MultiChoice* defences_;
    QLineEdit* traces_ = makeNumberEdit();
    QSlider* noise_ = new QSlider(Qt::Horizontal);
    QCheckBox* realign_ = new QCheckBox;
    Field* tracesField_;
    Field* noiseField_;
    Field* realignField_;

    Seed seed_ = 1;
    /// A scene's noise, which may lie between the slider's stops. It holds until the slider moves.
    std::optional<double> givenNoise_;
};

} // namespace expound::ui
