#include "engine/labs/leakage/outcome.h"

#include "engine/power/core/quantity.h"

namespace expound {

Outcome::Outcome(const Trial& trial)
    : experiment_(trial.experiment), method_(trial.device.publicValues().method)
{
    if (experiment_.defences != Defences()) {
        Experiment undefended = experiment_;
        undefended.defences = {};
        timeCost_ = expound::timeCost(experiment_, undefended, trial.key);
    }
}

Text Outcome::result() const
{
    return joined(
        {finding(), experiment_.defences != Defences()
                        ? phrase("The defences make the device take %1 more time.", percent(timeCost_ - 1, 0))
                        : Text()},
        " ");
}

std::shared_ptr<const Outcome> runExperiment(const Experiment& experiment, const Progress& progress)
{
    experiment.checkedWork();
    const ToyKey key = experiment.makeKey(progress.part(0, 0.1));
    Trial trial{experiment, key, experiment.makeDevice(key), Random(experiment.seed + 1)};
    return experiment.analysis->run(trial, progress.part(0.1, 1));
}

} // namespace expound
