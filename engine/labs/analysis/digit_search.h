#pragma once

#include "engine/labs/analysis/word_machine.h"
#include "engine/power/core/progress.h"
#include "engine/power/plan/counts.h"

namespace expound {

/// A guess at the next digit, and what it predicts for every run. Its witness is the first squaring whose
/// operand depends on that digit.
struct Prediction {
    /// The digit's index from the top, and the guess.
    int index;
    int digit;
    /// The steps before the witness.
    Counts before;
    /// For each run: the witness's result, whether it subtracts, and the subtractions of the digits already
    /// fixed.
    std::vector<Word> results;
    std::vector<std::uint8_t> subtracts;
    const std::vector<int>& earlierSubtractions;
};

/// How well a prediction fits the observations; more is better.
using Scorer = std::function<double(const Prediction&)>;

struct ScoredGuess {
    int digit;
    double score;
};

struct Recovery {
    Integer exponent;
    /// The bits in a digit.
    int width = 1;
    /// For each digit from the top but the last, which the public key gives.
    std::vector<std::vector<ScoredGuess>> guesses;
};

/// The bits in a digit. Throws an InputError that says why, if the search cannot model the method.
int requireFixedDigits(const MethodSpec& method);

/// Guesses the exponent a digit at a time from the top, by running the device's own method on each guess.
/// Throws InputError and Cancelled.
Recovery searchDigits(const PublicValues& device, const std::vector<Integer>& bases, const Scorer& score,
                      const Progress& progress);

} // namespace expound
