#include "engine/labs/analysis/sequence_rules.h"
#include "engine/labs/analysis/simple_power.h"
#include "engine/labs/leakage/outcome.h"
#include "engine/power/core/quantity.h"

#include <algorithm>

namespace expound {

namespace {

bool isWorkingKey(KnownBits recovered, const PublicValues& device)
{
    const std::size_t firstUnknown = recovered.find(unknownBit);
    if (device.method.method().scan->multiplies == Multiplies::OnEachOneFromBottom &&
        firstUnknown != KnownBits::npos) {
        // What is unknown there is the place of the lowest 1, and any d is odd.
        std::fill(recovered.begin() + static_cast<std::ptrdiff_t>(firstUnknown), recovered.end(), '0');
        recovered.back() = '1';
    }
    Integer d;
    return mpz_set_str(raw(d), recovered.c_str(), 2) == 0 && device.decrypts(d);
}

Text whyDefenceFails(const Defences& on)
{
    return on.exponentBlinding
               ? phrase(
                     "Blinding made this run's exponent differ from the key d, but it decrypts just as well.")
           : on.randomDelay   ? phrase("Delays move the bursts, but do not change their lengths.")
           : on != Defences() ? phrase("This defence changes numbers or times, but not the order of S and M.")
                              : Text();
}

class SimplePowerOutcome : public Outcome {
public:
    SimplePowerOutcome(Trial& trial, const Progress&) : Outcome(trial)
    {
        const auto measurement = std::make_shared<Measurement>(
            trial.device.decrypt(trial.random.below(trial.key.n), Probe::Power));
        PublicValues known = trial.device.publicValues();
        known.bits = known.defences.exponentBlinding ? bitLength(known.n) + blindingBits : known.bits;
        const SequenceReading reading = readSequence(measurement->samples, known);
        fitsAnExponent_ = reading.known.has_value();
        isExhaustive_ = reading.isExhaustive;

        const Plan& plan = trial.device.lastPlan();
        const KnownBits recovered = reading.known.value_or(KnownBits(known.bits, unknownBit));
        const RecoveredKey read{binaryDigits(plan.exponents.front()), recovered,
                                isWorkingKey(recovered, known)};
        trace_ = std::make_shared<ReadTrace>(ReadTrace{method(), plan, measurement, read});
    }

    Text headline() const override { return key()->score(); }

    Text explanation() const override
    {
        const auto known =
            std::ranges::count_if(key()->recovered, [](char bit) { return bit != unknownBit; });
        if (!fitsAnExponent_ || known != key()->correctBits()) {
            return phrase("The noise blurs the bursts, so some S and M were misread. An attacker would "
                          "measure better, or average several traces.");
        }
        return joined(
            {sequenceRuleOf(*method().method().scan).lesson,
             key()->decrypts ? whyDefenceFails(experiment().defences) : Text(),
             isExhaustive_ ? Text() : phrase("A cleverer analysis might read more bits from this trace.")},
            " ");
    }

    Record record() const override { return key()->record(); }
    const RecoveredKey* key() const override { return &trace_->key; }
    std::shared_ptr<const ReadTrace> trace() const override { return trace_; }

private:
    Text finding() const override
    {
        return key()->decrypts
                   ? phrase("The key that was found decrypts a test message, so the attack has worked.")
                   : phrase("That is %1 of the key, and not enough to decrypt. A ? is a bit that the trace "
                            "does not show.",
                            percent(key()->correctShare()));
    }

    std::shared_ptr<const ReadTrace> trace_;
    bool fitsAnExponent_;
    bool isExhaustive_;
};

} // namespace

const Analysis& simplePowerAnalysis()
{
    static const Analysis analysis{
        .id = "spa",
        .name = phrase("Simple power"),
        .idea = phrase("Simple power analysis records the power of one decryption, and reads the key off the "
                       "order of its operations."),
        .probe = Probe::Power,
        .evidence = Evidence::OneTrace,
        .finds = Finds::CertainBits,
        .usualBits = 128,
        .usualTraces = 1,
        .usualNoise = Noise().power,
        .requireMethod = requireScanningMethod,
        .effort = [](const MethodSpec&, const RunSize&) { return Effort{.passes = 2}; },
        .run = outcomeAs<SimplePowerOutcome>,
    };
    return analysis;
}

} // namespace expound
