#pragma once

#include "engine/labs/analysis/correlation.h"
#include "engine/labs/leakage/analysis.h"
#include "engine/power/methods/catalogue.h"

namespace expound {

struct DefenceInfo {
    std::string_view id;
    Text name;
    bool Defences::* isOn;
    /// What the device then does.
    Text idea;
};

const std::vector<DefenceInfo>& defences();

/// One analysis of one device. The same experiment always has the same outcome.
struct Experiment {
    static constexpr int mostTraces = 1'000'000;
    static constexpr double mostNoise = 1e6;

    /// With the analysis's usual settings.
    explicit Experiment(const Analysis& chosen)
        : analysis(&chosen), bits(chosen.usualBits), traces(chosen.usualTraces), noise(chosen.usualNoise)
    {
    }

    const Analysis* analysis;
    MethodSpec method = baselineMethod();
    int bits;
    /// A classroom exponent of that many bits, in place of a random one.
    std::optional<Integer> secret;
    /// In each group, if the analysis compares groups.
    int traces;
    /// Of what the analysis's probe measures: a run's time, or a power sample.
    double noise;
    Defences defences;
    TraceAlignment alignment = TraceAlignment::AsRecorded;
    /// The digit, from the top, that an analysis with a `DigitView` shows.
    std::optional<int> shownDigit;
    Seed seed = 1;

    bool operator==(const Experiment&) const = default;

    /// Roughly how many word products it takes. Throws an InputError that names a limit that it passes,
    /// or says why the analysis does not apply.
    double checkedWork() const;
    ToyKey makeKey(const Progress& progress = {}) const;
    Device makeDevice(const ToyKey& key) const;
};

/// An experiment that is set up, for its analysis to run.
struct Trial {
    const Experiment& experiment;
    ToyKey key;
    Device device;
    /// For the observer's own choices.
    Random random;
};

/// The mean time of a run, as a multiple of the reference's on the same key.
double timeCost(const Experiment& experiment, const Experiment& reference, const ToyKey& key);

} // namespace expound
