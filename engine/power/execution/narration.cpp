#include "engine/power/execution/narration.h"

namespace expound {

namespace {

/// A method works on |e|, with g inverted if e is negative.
Integer asForMagnitude(const Trace& trace, ValueId value)
{
    return trace.exponent() < 0 ? -trace.exponentOf(value) : trace.exponentOf(value);
}

} // namespace

Text registerName(const Trace& trace, Register reg, ValueId content)
{
    const RegisterInfo& info = trace.plan().registers[reg];
    return *info.name != '\0' ? info.text() : formula("T[%1]", elided(asForMagnitude(trace, content), 9));
}

Text powerOf(const Trace& trace, ValueId value, int room)
{
    if (!trace.isProduct()) {
        return powerOfBase(trace.exponentOf(value), room);
    }
    std::vector<Text> factors;
    for (int base = 0; const Integer& exponent : trace.exponentsOf(value)) {
        if (exponent != 0) {
            factors.push_back(exponent == 1 ? formula("g_{%1}", base)
                                            : formula("g_{%1}^{%2}", base, elided(exponent, room)));
        }
        ++base;
    }
    return factors.empty() ? Text(1) : joined(factors, "\u200A");
}

Text nameOf(Phase phase)
{
    return phase == Phase::Store ? phrase("store") : phase == Phase::Table ? phrase("table") : Text();
}

Text powerOfBase(const Integer& exponent, int room)
{
    return formula("g^{%1}", elided(exponent, room));
}

Text equationInExponents(const Trace& trace, int operation, int room)
{
    const Operation& step = trace.plan().operations[operation];
    const auto power = [&](ValueId value) { return powerOf(trace, value, room); };
    const Text target = registerName(trace, step.target, operation);
    const ValueId left = trace.dataflow().leftOf(operation);
    switch (step.action) {
    case Action::Square: return formula("%1 = (%2)^{2} = %3", target, power(left), power(operation));
    case Action::Multiply:
        return formula("%1 = %2 · %3 = %4", target, power(left), power(trace.dataflow().rightOf(operation)),
                       power(operation));
    case Action::Invert: return formula("%1 ← %2", target, power(operation));
    case Action::Load:
    case Action::LoadOne: break;
    }
    return formula("%1 = %2", target, power(operation));
}

Text equationInValues(const Trace& trace, int operation, int room)
{
    const auto number = [&](ValueId value) { return elided(trace.valueOf(value), room); };
    const ValueId left = trace.dataflow().leftOf(operation);
    switch (trace.plan().operations[operation].action) {
    case Action::Square: return formula("%1^{2} mod n = %2", number(left), number(operation));
    case Action::Multiply:
        return formula("%1 · %2 mod n = %3", number(left), number(trace.dataflow().rightOf(operation)),
                       number(operation));
    case Action::Invert: return formula("%1^{-1} mod n = %2", number(left), number(operation));
    case Action::Load:
    case Action::LoadOne: break;
    }
    return number(operation);
}

Text equationInResidues(const Trace& trace, int operation, int room)
{
    const auto number = [&](ValueId value) { return elided(trace.residueOf(value), room); };
    const ValueId left = trace.dataflow().leftOf(operation);
    switch (trace.plan().operations[operation].action) {
    case Action::Square: return formula("%1^{2} / R mod n = %2", number(left), number(operation));
    case Action::Multiply:
        return formula("%1 · %2 / R mod n = %3", number(left), number(trace.dataflow().rightOf(operation)),
                       number(operation));
    default: return number(operation);
    }
}

Text conversionIn(const Trace& trace, int room)
{
    return phrase("in: %1 · R mod n = %2", elided(trace.valueOf(baseValue), room),
                  elided(trace.residueOf(baseValue), room));
}

Text conversionOut(const Trace& trace, int room)
{
    return phrase("out: %1 / R mod n = %2", elided(trace.residueOf(trace.resultId()), room),
                  elided(trace.result(), room));
}

Text powerAskedFor(const Trace& trace, int room)
{
    std::vector<Text> factors;
    for (std::size_t i = 0; const Integer& base : trace.bases()) {
        factors.push_back(formula(base < 0 ? "(%1)^{%2}" : "%1^{%2}", elided(base, room),
                                  elided(trace.plan().exponents[i++], room)));
    }
    return formula("%1 mod %2", joined(factors, " · "), elided(trace.modulus(), room));
}

Text statement(const Trace& trace, int room)
{
    return trace.hasValues() ? formula("%1 = %2", powerAskedFor(trace, room), elided(trace.result(), room))
                             : powerOf(trace, trace.resultId(), room);
}

Text reasonFor(const Trace& trace, int operation)
{
    const auto magnitude = [&trace](ValueId value) { return asForMagnitude(trace, value); };
    const Operation& step = trace.plan().operations[operation];
    return step.line->why({trace.plan(), step, magnitude(trace.dataflow().leftOf(operation)),
                           magnitude(trace.dataflow().rightOf(operation)), magnitude(operation)});
}

Text reasonFor(const Stepper& stepper)
{
    const Trace& trace = stepper.trace();
    std::vector<Text> sentences;
    for (const Event& event : stepper.events()) {
        if (const auto* cut = std::get_if<WindowCut>(&event)) {
            const Partition& partition = trace.plan().partition;
            sentences.push_back(
                partition.whyCut(partition, partition.windows[cut->window], Bits(trace.exponent())));
        }
    }
    for (int i = stepper.currentStep().value_or(0); i < stepper.operationsDone(); ++i) {
        sentences.push_back(reasonFor(trace, i));
    }
    return joined(sentences, " ");
}

Text costSummary(const Tally& tally)
{
    if (tally.store != Counts()) {
        return phrase("%1, and once %2 for the store", describe(tally.all()), describe(tally.store));
    }
    if (tally.table == Counts()) {
        return describe(tally.all());
    }
    return phrase("%1: %2 for the table, %3 for the scan", describe(tally.all()), describe(tally.table),
                  describe(tally.main));
}

} // namespace expound
