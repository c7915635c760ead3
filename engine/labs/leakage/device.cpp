#include "engine/labs/leakage/device.h"

#include <bit>

namespace expound {

Measurement Processor::run(const Plan& plan, const Integer& base, Probe probe)
{
    registers_.resize(plan.registers.size() * machine_.words());
    machine_.enter(registers_.data(), base);
    Measurement measurement{.ticks = noise_.time * gaussian_(generator_)};
    for (const Operation& operation : plan.operations) {
        const bool subtracts = machine_.run(operation, registers_.data());
        if (!isStep(operation.action)) {
            continue;
        }
        const int delay = defences_.randomDelay ? static_cast<int>(generator_() % (mostDelaySamples + 1)) : 0;
        measurement.ticks += (operation.action == Action::Square ? ticks::squaring : ticks::multiplication) +
                             ticks::subtraction * static_cast<int>(subtracts || defences_.constantTime) +
                             ticks::idleSample * delay;
        if (probe == Probe::Power) {
            emitBurst(measurement, operation, delay);
        }
    }
    return measurement;
}

void Processor::emitBurst(Measurement& measurement, const Operation& operation, int delay)
{
    const int words = machine_.words();
    const int length = burstLength(operation.action, words);
    const Word* const result = &registers_[static_cast<std::size_t>(operation.target) * words];
    measurement.bursts.push_back({static_cast<int>(measurement.samples.size()), length, operation.action});
    for (int i = 0; i < length + idleSamples + delay; ++i) {
        const double level = i < words ? std::popcount(result[i]) : i < length ? busyLevel : 0;
        measurement.samples.push_back(static_cast<float>(level + noise_.power * gaussian_(generator_)));
    }
}

Text modelSummary()
{
    return phrase("The device draws power in bursts, one for each operation: a short one for a squaring (S), "
                  "a long one for a multiplication (M).");
}

Text modelInDetail()
{
    return phrase("It works on %1-bit words. One sample of its power is the number of ones in a word of the "
                  "result, plus noise. Its clock counts ticks: %2 for an S, %3 for an M, and %4 more if "
                  "Montgomery's reduction ends with a subtraction.",
                  wordBits, ticks::squaring, ticks::multiplication, ticks::subtraction);
}

Measurement classroomTrace(const Plan& plan)
{
    Random random(1);
    const Integer n = makeToyKey(leastSecretBits, random).n;
    return Processor(n, {}, {}, random.word()).run(plan, random.below(n), Probe::Power);
}

Device::Device(ToyKey key, const MethodSpec& method, Defences defences, Noise noise, Seed seed)
    : key_(std::move(key)),
      public_{key_.n, key_.e, bitLength(key_.d), method.tunedFor(bitLength(key_.d)), defences},
      random_(seed),
      processor_(key_.n, defences, noise, random_.word()),
      plan_(public_.method.plan(key_.d))
{
}

/// Always of the same length, which is thus public.
Integer Device::blindedExponent()
{
    for (;;) {
        if (Integer blinded = key_.d + random_.exactBits(blindingBits) * key_.phi;
            bitLength(blinded) == bitLength(key_.n) + blindingBits) {
            return blinded;
        }
    }
}

Measurement Device::decrypt(const Integer& base, Probe probe)
{
    const Defences& defences = public_.defences;
    if (defences.exponentBlinding) {
        plan_ = public_.method.plan(blindedExponent());
    }
    if (!defences.baseBlinding) {
        return processor_.run(plan_, base, probe);
    }
    // r^e is as uniform as r. Two squarings refresh the pair (r^e, 1/r), and two multiplications apply it.
    Measurement measurement = processor_.run(plan_, base * (1 + random_.below(key_.n - 1)), probe);
    measurement.ticks += 2 * (ticks::squaring + ticks::multiplication);
    return measurement;
}

Observations Device::observe(int runs, Probe probe, const Progress& progress)
{
    Observations observed;
    for (int run = 0; run < runs; ++run) {
        progress.report(static_cast<double>(run) / runs);
        observed.bases.push_back(random_.below(key_.n));
        const Measurement measurement = decrypt(observed.bases.back(), probe);
        if (probe == Probe::Clock) {
            observed.times.push_back(measurement.ticks);
        } else {
            observed.traces.push_back(measurement.samples);
        }
    }
    return observed;
}

} // namespace expound
