#pragma once

#include "engine/labs/leakage/device.h"

#include <memory>

namespace expound {

class Outcome;
struct Trial;

enum class Evidence {
    /// Its outcome has a `trace()`, which can be shown beside a second method's, or read unaided.
    OneTrace,
    /// The user chooses how many, and its outcome has `figures()`.
    ManyRuns,
};

/// What an analysis can tell of the key. Any but NoKey has a column in the table of defences.
enum class Finds {
    NoKey,
    /// Bits that must be right, and `?` for the others, so that part of a key counts.
    CertainBits,
    /// A whole exponent. Unless that decrypts, half of its bits are right by chance.
    BestGuess,
};

/// Whether an analysis heeds `Experiment::alignment`.
enum class Realigning { Never, OnRequest };

/// Whether its first figure is of the digit `Experiment::shownDigit`.
enum class DigitView { None, OneDigit };

/// The most that one run of the device takes.
struct RunSize {
    int words;
    double registers;
    double samples;
};

/// What an analysis takes for each trace that is asked for.
struct Effort {
    /// Through the plan, by the device and by the analysis.
    double passes;
    double bytes = 0;
};

/// An entry of the catalogue. The form, the command line and the table of defences are built from these.
struct Analysis {
    std::string_view id;
    Text name;
    /// What the attacker does, in a sentence or two.
    Text idea;
    /// An experiment's noise is on this channel.
    Probe probe;
    Evidence evidence;
    Finds finds;
    Realigning realigning = Realigning::Never;
    DigitView digitView = DigitView::None;
    int usualBits;
    int usualTraces;
    double usualNoise;

    /// Throws an InputError that says why, if it cannot read the method. Null if it reads any.
    void (*requireMethod)(const MethodSpec& tuned) = nullptr;
    Effort (*effort)(const MethodSpec& tuned, const RunSize& run);
    /// Throws Cancelled.
    std::unique_ptr<Outcome> (*run)(Trial& trial, const Progress& progress);
};

/// Every analysis, in the order of a course.
const std::vector<const Analysis*>& analyses();

/// Throws InputError.
const Analysis& findAnalysis(std::string_view id);

/// For `Analysis::run`, where the outcome's constructor does the work.
template <class OwnOutcome>
std::unique_ptr<Outcome> outcomeAs(Trial& trial, const Progress& progress)
{
    return std::make_unique<OwnOutcome>(trial, progress);
}

} // namespace expound
