#include "engine/labs/analysis/digit_search.h"

#include "engine/power/core/input_error.h"
#include "engine/power/methods/digits.h"
#include "engine/power/plan/counts.h"

#include <algorithm>
#include <span>
#include <utility>

namespace expound {

namespace {

/// A copy of the device for each run, advanced through the digits that are fixed.
/// With fixed digits, the plan for an exponent begins with the plan for its top digits.
class Replica {
public:
    Replica(const PublicValues& device, const std::vector<Integer>& bases, int width)
        : method_(device.method), width_(width), machine_(device.n), subtractions_(bases.size())
    {
        const Plan sample = method_.plan(1 << width);
        stride_ = sample.registers.size() * machine_.words();
        registers_.resize(stride_ * bases.size());
        for (std::size_t run = 0; run < bases.size(); ++run) {
            machine_.enter(registersOf(run), bases[run]);
        }
        advance(sample, [](const Operation& operation) { return operation.phase == Phase::Table; });
    }

    const Integer& prefix() const { return prefix_; }

    Prediction predict(int digit)
    {
        const Plan plan = planWith(digit);
        const auto begin = plan.operations.begin() + done_;
        // A ladder squares last within a digit; the others square first in the next.
        auto witness = std::find_if(begin, plan.operations.end(),
                                    [this](const Operation& operation) { return operation.window > index_; });
        witness -= witness->action == Action::Square ? 0 : 1;
        const std::span<const Operation> tried(begin, witness + 1);

        Tally before;
        std::for_each(plan.operations.begin(), witness,
                      [&before](const Operation& operation) { before.add(operation); });
        const std::ptrdiff_t words = machine_.words();
        Prediction prediction{index_,
                              digit,
                              before.all(),
                              std::vector<Word>(subtractions_.size() * words),
                              std::vector<std::uint8_t>(subtractions_.size()),
                              subtractions_};

        // The variables follow the table, and are all that a trial writes.
        const std::ptrdiff_t firstVariable =
            words * (std::ranges::find(plan.registers, RegisterRole::Variable, &RegisterInfo::role) -
                     plan.registers.begin());
        std::vector<Word> saved(stride_ - firstVariable);
        for (std::size_t run = 0; run < subtractions_.size(); ++run) {
            Word* const registers = registersOf(run);
            std::copy_n(registers + firstVariable, saved.size(), saved.begin());
            for (const Operation& operation : tried) {
                prediction.subtracts[run] = machine_.run(operation, registers) ? 1 : 0;
            }
            std::copy_n(registers + witness->target * words, words, &prediction.results[run * words]);
            std::ranges::copy(saved, registers + firstVariable);
        }
        return prediction;
    }

    void fix(int digit)
    {
        advance(planWith(digit), [this](const Operation& operation) { return operation.window <= index_; });
        prefix_ = (prefix_ << width_) + digit;
        ++index_;
    }

private:
    Word* registersOf(std::size_t run) { return &registers_[run * stride_]; }

    /// With one digit more after it, so that the witness is in the plan.
    Plan planWith(int digit) const { return method_.plan(((prefix_ << width_) + digit) << width_); }

    template <class Condition>
    void advance(const Plan& plan, const Condition& isDue)
    {
        const auto begin = plan.operations.begin() + done_;
        const std::span<const Operation> due(begin, std::find_if_not(begin, plan.operations.end(), isDue));
        for (std::size_t run = 0; run < subtractions_.size(); ++run) {
            for (const Operation& operation : due) {
                subtractions_[run] += machine_.run(operation, registersOf(run)) ? 1 : 0;
            }
        }
        done_ += std::ssize(due);
    }

    const MethodSpec& method_;
    int width_;
    WordMachine machine_;
    std::size_t stride_ = 0;
    std::vector<Word> registers_;
    std::vector<int> subtractions_;
    Integer prefix_ = 0;
    int index_ = 0;
    std::ptrdiff_t done_ = 0;
};

enum class FirstChoice { Best, RunnerUp };

Recovery search(const PublicValues& device, const std::vector<Integer>& bases, const Scorer& score,
                FirstChoice firstChoice, const Progress& progress)
{
    Recovery recovery{.width = requireFixedDigits(device.method)};
    const int width = recovery.width;
    const int digits = digitCount(device.bits, width);
    const int topLength = device.bits - (digits - 1) * width;
    const auto rangeOf = [&](int index) {
        return index == 0 ? std::pair(1 << (topLength - 1), 1 << topLength) : std::pair(0, 1 << width);
    };

    Replica replica(device, bases, width);
    for (int index = 0; index < digits - 1; ++index) {
        std::vector<ScoredGuess>& guesses = recovery.guesses.emplace_back();
        for (auto [digit, end] = rangeOf(index); digit < end; ++digit) {
            progress.report(static_cast<double>(index) / digits);
            guesses.push_back({digit, score(replica.predict(digit))});
        }
        std::vector<ScoredGuess> ranked = guesses;
        std::ranges::stable_sort(ranked, std::greater(), &ScoredGuess::score);
        const bool takesSecond =
            ranked.size() > 1 && std::exchange(firstChoice, FirstChoice::Best) == FirstChoice::RunnerUp;
        replica.fix(ranked[takesSecond ? 1 : 0].digit);
    }

    // No squaring follows the last digit, but the public key tells which one decrypts. It is odd, as d is.
    const auto [least, end] = rangeOf(digits - 1);
    for (int digit = end - 1; digit >= least; digit -= 2) {
        progress.throwIfCancelled();
        recovery.exponent = (replica.prefix() << width) + digit;
        if (device.decrypts(recovery.exponent)) {
            break;
        }
    }
    return recovery;
}

} // namespace

int requireFixedDigits(const MethodSpec& method)
{
    const auto refuse = [](const Text& cause) {
        return InputError(phrase("This analysis guesses the key from the left, a fixed number of bits at a "
                                 "time, but %1. That is no sign of safety. Choose binary from left to right, "
                                 "always multiply, the ladder, or m-ary with m a power of 2.",
                                 cause),
                          Culprit::Method);
    };
    if (const std::optional<Scan>& scan = method.method().scan;
        !scan || scan->fixedDigits == FixedDigits::No) {
        throw refuse(phrase("%1 does not take them that way", method.method().id));
    }
    if (method.tablePolicy() == TablePolicy::Reduced) {
        throw refuse(phrase("a reduced table depends on all digits at once"));
    }
    const Partition partition = method.plan(3).partition;
    if (partition.radix != 2) {
        throw refuse(phrase("a digit in base %1 is no group of bits", partition.radix));
    }
    return partition.width;
}

Recovery searchDigits(const PublicValues& device, const std::vector<Integer>& bases, const Scorer& score,
                      const Progress& progress)
{
    requireFixedDigits(device.method);
    // Squaring last, as a ladder does, squares g² under either value of the first unknown bit. So that one
    // bit may need a second try.
    const bool mayRetry = device.method.method().scan->fixedDigits == FixedDigits::SquaringLast;
    Recovery recovery = search(device, bases, score, FirstChoice::Best, progress.part(0, mayRetry ? 0.5 : 1));
    if (!mayRetry || device.decrypts(recovery.exponent)) {
        return recovery;
    }
    Recovery second = search(device, bases, score, FirstChoice::RunnerUp, progress.part(0.5, 1));
    return device.decrypts(second.exponent) ? second : recovery;
}

} // namespace expound
