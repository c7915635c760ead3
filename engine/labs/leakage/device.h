#pragma once

#include "engine/labs/analysis/bursts.h"
#include "engine/labs/analysis/word_machine.h"
#include "engine/labs/leakage/toy_key.h"

#include <boost/random/normal_distribution.hpp>

namespace expound {

inline constexpr int blindingBits = 32;

/// The standard deviations of a power sample and of a run's time.
struct Noise {
    double power = 2;
    double time = 10;
};

enum class Probe { Clock, Power };

struct Measurement {
    double ticks = 0;
    // These need Probe::Power. There is one burst for each step of the plan.
    PowerTrace samples;
    std::vector<Burst> bursts;
};

/// The hardware: runs any plan modulo n, and leaks. Of the defences it has the delay and the constant time.
class Processor {
public:
    Processor(const Integer& n, Defences defences, Noise noise, Seed seed)
        : machine_(n), defences_(defences), noise_(noise), generator_(seed)
    {
    }

    Measurement run(const Plan& plan, const Integer& base, Probe probe);
    /// Of the last run.
    Integer result(const Plan& plan) const
    {
        return machine_.leave(&registers_[static_cast<std::size_t>(plan.result) * machine_.words()]);
    }

private:
    void emitBurst(Measurement& measurement, const Operation& operation, int delay);

    WordMachine machine_;
    Defences defences_;
    Noise noise_;
    std::mt19937_64 generator_;
    boost::random::normal_distribution<double> gaussian_;
    std::vector<Word> registers_;
};

/// A processor with a key, which blinds its inputs if it is set to.
class Device {
public:
    /// Throws InputError.
    Device(ToyKey key, const MethodSpec& method, Defences defences, Noise noise, Seed seed);

    const PublicValues& publicValues() const { return public_; }
    Measurement decrypt(const Integer& base, Probe probe);
    /// On that many random bases. Throws Cancelled.
    Observations observe(int runs, Probe probe, const Progress& progress = {});

    /// The secret of the last run, which no analysis may see.
    const Plan& lastPlan() const { return plan_; }

private:
    Integer blindedExponent();

    ToyKey key_;
    PublicValues public_;
    Random random_;
    Processor processor_;
    Plan plan_;
};

/// The device in a sentence or two.
Text modelSummary();
/// With its figures, for the help.
Text modelInDetail();

/// A plan's power on a four-word device with no defence, and a modulus and base of its own.
Measurement classroomTrace(const Plan& plan);

} // namespace expound
