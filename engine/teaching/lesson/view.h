#pragma once

#include "engine/labs/leakage/experiment.h"
#include "engine/labs/rsa/exchange.h"
#include "engine/labs/study/study.h"
#include "engine/labs/walkthrough/topics.h"
#include "engine/power/chains/strategies.h"
#include "engine/power/problem/examples.h"
#include "engine/teaching/practice/prediction.h"

#include <variant>

namespace expound {

// The inputs of each page. What a user types is kept as it was typed, so that 2^255 − 21 stays readable.

struct ExploreView {
    Example example;
    std::optional<PredictionKind> prediction;
    bool showsAllSteps = false;
    bool showsPower = false;
    bool showsIdea = false;
};

struct CompareView {
    std::string exponent;
    std::vector<MethodSpec> methods;
    std::string squareCost;
    int keyBits = 2048;
    bool showsSweepAsTable = false;
};

struct ChainsView {
    std::string exponent;
    const ChainStrategy* strategy = &chainStrategies().back();
    std::string seconds;
    /// The student's chain, while one is being built.
    std::optional<std::vector<Integer>> ownChain;
    /// What a long search found, since a short one may not find it again.
    std::vector<Integer> foundChain;
};

struct BenchmarkView {
    const Study* study;
    StudySettings settings;
    /// Null if nothing was timed.
    std::shared_ptr<const Report> results;
    int shownBits = 2048;
};

struct LeakageView {
    Experiment experiment;
    std::optional<MethodSpec> secondMethod;
    bool showsLabels = true;
    bool hidesKey = false;
};

struct TypedKey {
    std::string p = "61";
    std::string q = "53";
    std::string e = "17";
    Variant variant = Variant::Crt;
};

/// What d is reduced by.
enum class Totient { Phi, Lambda };

enum class MessageKind { Number, Text, File };

struct RsaView {
    std::variant<TypedKey, RsaKey> key;
    Totient totient = Totient::Phi;
    Task task = Task::Encrypt;
    MessageKind messageKind = MessageKind::Number;
    /// For a file, its bytes and never its path.
    std::string message = "65";
    PaddingScheme scheme;
    bool usesWrongKey = false;
};

struct ArithmeticView {
    const Topic* topic;
    std::vector<std::string> operands;
    std::string bases;
    std::string radix;
    Seed seed = 1;
};

/// A scene of the Lessons page is its caption and question alone.
struct WordsView {};

/// In the order of the pages.
using View = std::variant<ExploreView, CompareView, ChainsView, BenchmarkView, LeakageView, RsaView,
                          ArithmeticView, WordsView>;

} // namespace expound
