#include "engine/power/chains/annealing.h"

#include <bit>
#include <cmath>

namespace expound {

namespace {

// Temperatures are in steps, and coolings in trials.
constexpr double hottest = 0.45;
constexpr double coldest = 0.2;
constexpr int firstCooling = 2000;
constexpr int longestCooling = 30'000;
/// Shorter runs are left to the small numbers.
constexpr int longRun = 12;

void insertSorted(std::vector<int>& numbers, int number)
{
    if (const auto at = std::ranges::lower_bound(numbers, number); at == numbers.end() || *at != number) {
        numbers.insert(at, number);
    }
}

std::vector<int> runLengthsOf(const Dictionary& dictionary)
{
    std::vector<int> lengths = dictionary.runs;
    for (const unsigned value : dictionary.small) {
        if (std::has_single_bit(value + 1)) {
            insertSorted(lengths, std::countr_one(value));
        }
    }
    return lengths;
}

} // namespace

Annealer::Annealer(const Integer& n, Seed seed)
    : chains_(n), random_(seed), bestLength_(*chains_.lengthWith(best_))
{
    for (int place = 0; place < chains_.bits(); ++place) {
        longestRun_ = std::max(longestRun_, chains_.onesFrom(place));
    }
}

/// From the best full table of odd numbers, which a long n keeps much of.
void Annealer::restart()
{
    trialsLeft_ = trialsInCooling_ =
        std::clamp(2 * trialsInCooling_, firstCooling, longestCooling * std::max(1, chains_.bits() / 256));
    current_ = {};
    currentLength_ = *chains_.lengthWith(current_);
    Dictionary table{.small = {1, 2}};
    for (int size = 2; size <= chains_.bits() / 16; size *= 2) {
        while (std::ssize(table.small) <= size) {
            table.small.push_back(2 * static_cast<int>(table.small.size()) - 1);
        }
        if (const std::optional<int> length = chains_.lengthWith(table); length && *length < currentLength_) {
            current_ = table;
            currentLength_ = *length;
        }
    }
}

void Annealer::changeSmall(std::vector<int>& small)
{
    const int kind = below(10);
    if (kind < 7 && small.size() > 1) {
        small.erase(small.begin() + 1 + below(small.size() - 1));
    }
    const auto insert = [&small](int number) {
        if (number > 0 && number < 1 << Dictionary::smallBits) {
            insertSorted(small, number);
        }
    };
    if (kind >= 2) {
        const int sum = pick(small) + pick(small);
        insert(sum);
        // An even number is no term, and helps only through a further sum.
        if (sum % 2 == 0 && sum < 1 << Dictionary::smallBits && below(2) == 0) {
            insert(sum + pick(small));
        }
    }
}

/// Rewrites one run as another sum, and lets each later run keep its own recipe.
void Annealer::shiftRuns(Dictionary& dictionary, const std::vector<int>& lengths)
{
    const int changed = pick(dictionary.runs);
    std::vector<int> moved = lengths;
    for (auto i = static_cast<std::size_t>(std::ranges::find(lengths, changed) - lengths.begin());
         i > 0 && i < lengths.size(); ++i) {
        for (std::size_t upper = i; upper-- > 0;) {
            const auto lower = std::ranges::find(lengths, lengths[i] - lengths[upper]);
            if (lower != lengths.end()) {
                moved[i] = moved[upper] +
                           (lengths[i] == changed ? moved[below(i + 1) % i] : moved[lower - lengths.begin()]);
                break;
            }
        }
    }
    const std::vector<int> old = std::exchange(dictionary.runs, {});
    for (const int length : old) {
        if (const int now = moved[std::ranges::find(lengths, length) - lengths.begin()]; now <= longestRun_) {
            insertSorted(dictionary.runs, now);
        }
    }
}

void Annealer::changeRuns(Dictionary& dictionary)
{
    std::vector<int>& runs = dictionary.runs;
    const int kind = runs.empty() ? 9 : below(10);
    if (kind < 2) {
        return shiftRuns(dictionary, runLengthsOf(dictionary));
    }
    for (int removed = 0; kind < 7 && !runs.empty() && (removed == 0 || below(4) == 0); ++removed) {
        runs.erase(runs.begin() + below(runs.size()));
    }
    for (int added = 0; kind >= 3 && (added == 0 || below(4) == 0); ++added) {
        const std::vector<int> lengths = runLengthsOf(dictionary);
        const int upper = below(2) == 0 ? lengths.back() : pick(lengths);
        if (const int length = upper + (below(4) == 0 ? upper : pick(lengths)); length <= longestRun_) {
            insertSorted(runs, length);
        }
    }
}

bool Annealer::tryChange()
{
    if (trialsLeft_ == 0) {
        restart();
    }
    const double temperature =
        std::lerp(coldest, hottest, static_cast<double>(--trialsLeft_) / trialsInCooling_);
    std::optional<int> length;
    while (!length) {
        trial_ = current_;
        do {
            if (longestRun_ >= longRun && below(2) == 0) {
                changeRuns(trial_);
            } else {
                changeSmall(trial_.small);
            }
        } while (below(5) == 0);
        length = trial_.small == current_.small && trial_.runs == current_.runs ? std::nullopt
                                                                                : chains_.lengthWith(trial_);
    }
    constexpr int resolution = 1 << 30;
    if (below(resolution) < resolution * std::exp((currentLength_ - *length) / temperature)) {
        std::swap(current_, trial_);
        currentLength_ = *length;
    }
    if (currentLength_ >= bestLength_) {
        return false;
    }
    best_ = current_;
    bestLength_ = currentLength_;
    return true;
}

} // namespace expound
