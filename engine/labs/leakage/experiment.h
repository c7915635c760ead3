#pragma once

#include "engine/labs/analysis/correlation.h"
#include "engine/labs/analysis/known_bits.h"
#include "engine/labs/analysis/t_test.h"
#include "engine/labs/leakage/device.h"
#include "engine/power/methods/catalogue.h"

namespace expound {

enum class Analysis { SimplePower, Timing, Correlation, TTest };

struct AnalysisInfo {
    Analysis analysis;
    std::string_view id;
    Text name;
    int usualBits;
    int usualTraces;
    /// On the channel that it reads.
    double usualNoise;
};

/// In the order of the enumeration.
const std::vector<AnalysisInfo>& analyses();
inline const AnalysisInfo& infoOf(Analysis analysis)
{
    return analyses()[static_cast<std::size_t>(analysis)];
}

struct DefenceInfo {
    std::string_view id;
    Text name;
    bool Defences::* isOn;
};

const std::vector<DefenceInfo>& defences();

/// One analysis of one device. The same experiment always has the same outcome.
struct Experiment {
    static constexpr int mostTraces = 1'000'000;
    static constexpr double mostNoise = 1e6;

    /// With the analysis's usual settings.
    explicit Experiment(Analysis chosen)
        : analysis(chosen),
          bits(infoOf(chosen).usualBits),
          traces(infoOf(chosen).usualTraces),
          noise(infoOf(chosen).usualNoise)
    {
    }

    Analysis analysis;
    MethodSpec method = baselineMethod();
    int bits;
    /// A classroom exponent of that many bits, in place of a random one.
    std::optional<Integer> secret;
    /// In each group, for the t-test.
    int traces;
    /// Of the time for the timing analysis, and else of a power sample.
    double noise;
    Defences defences;
    TraceAlignment alignment = TraceAlignment::AsRecorded;
    /// The digit, from the top, whose correlation curves are kept.
    std::optional<int> shownDigit;
    Seed seed = 1;

    /// Roughly how many word products it takes. Throws an InputError that names a limit that it passes,
    /// or says why the analysis does not apply.
    double checkedWork() const;
    ToyKey makeKey(const Progress& progress = {}) const;
    Device makeDevice(const ToyKey& key) const;
};

struct Outcome {
    /// With every parameter set.
    MethodSpec method;
    /// The mean time of a run, as a multiple of that with no defence.
    double timeCost = 1;

    // For all but the t-test. The strings are equally long.
    std::string secret;
    KnownBits recovered;
    bool decrypts = false;

    // For simple power analysis.
    Plan plan;
    std::shared_ptr<const Measurement> trace;
    bool fitsAnExponent = true;
    bool isExhaustive = true;

    std::vector<double> times;
    Recovery recovery;
    std::vector<CorrelationCurve> curves;
    TTestFindings tTest;

    int correctBits() const;
    int rightPrefix() const;
};

/// Throws InputError and Cancelled.
Outcome runExperiment(const Experiment& experiment, const Progress& progress = {});

/// The mean time of a run, as a multiple of the reference's on the same key.
double timeCost(const Experiment& experiment, const Experiment& reference, const ToyKey& key);

} // namespace expound
