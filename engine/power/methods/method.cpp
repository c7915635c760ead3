#include "engine/power/methods/method.h"

#include <algorithm>
#include <limits>

namespace expound {
namespace {

const Line zerothPower{
    0, phrase("e = 0, so C ← 1"), [](const Occasion&) {
        return phrase(
            "Any number to the power 0 is 1, so the result C is 1 and no method has anything to do.");
    }};

const Line firstPower{0, phrase("e = 1, so C ← g"), [](const Occasion&) {
                          return phrase("The first power of g is g itself, so the result C is g modulo n and "
                                        "no method has anything to do.");
                      }};

Register planWithoutSteps(PlanBuilder& plan)
{
    const Register c = plan.addVariable("C");
    plan.setPartition(singleBits(plan.exponent()));
    if (plan.exponent().size() == 0) {
        plan.list({&zerothPower, &returnLine});
        plan.loadOne(c, zerothPower);
    } else {
        plan.list({&firstPower, &returnLine});
        plan.moveTo(0, 0);
        plan.load(c, plan.base(), firstPower);
    }
    return c;
}

void requireChainToReach(const Integer& exponent, const ParameterValue& value)
{
    const auto* chain = std::get_if<std::vector<Integer>>(&value);
    if (chain != nullptr && chain->back() != abs(exponent)) {
        throw InputError(
            phrase("The chain ends at %1, but the exponent is %2; make them agree.", chain->back(), exponent),
            Culprit::Method);
    }
}

Text labelOf(const Parameter& parameter, int value)
{
    if (parameter.kind == Parameter::Kind::Choice) {
        return formula("%1: %2", parameter.label, parameter.choices[value].label);
    }
    return formula("%1 = %2", parameter.symbol, value);
}

} // namespace

const Line returnLine{0, phrase("return C")};

MethodSpec& MethodSpec::set(const Parameter& parameter, ParameterValue value)
{
    values_[&parameter] = std::move(value);
    return *this;
}

const ParameterValue* MethodSpec::given(const Parameter& parameter) const
{
    const auto found = values_.find(&parameter);
    return found == values_.end() ? nullptr : &found->second;
}

int MethodSpec::number(const Parameter& parameter) const
{
    const ParameterValue* value = given(parameter);
    return value != nullptr ? std::get<int>(*value) : parameter.fallback.value();
}

MethodSpec MethodSpec::tunedFor(int bits) const
{
    MethodSpec best = *this;
    for (const Parameter* parameter : method_->parameters) {
        if (!parameter->isTuned() || given(*parameter) != nullptr) {
            continue;
        }
        constexpr double roundingError = 1e-9;
        double leastCount = std::numeric_limits<double>::infinity();
        MethodSpec candidate = best;
        for (const int value : parameter->usualValues()) {
            const double count = method_->meanCount(std::max(bits, 2), candidate.set(*parameter, value));
            if (count < leastCount - roundingError) {
                leastCount = count;
                best = candidate;
            }
        }
    }
    return best;
}

Plan MethodSpec::plan(const std::vector<Integer>& exponents, const Progress& progress) const
{
    if (std::ssize(exponents) > method_->mostBases) {
        throw InputError(
            method_->mostBases == 1
                ? phrase("%1 raises one base; for a product, choose the method simultaneous.", method_->id)
                : phrase("%1 is limited to %2 bases.", method_->id, method_->mostBases),
            Culprit::Method);
    }
    for (const auto& [parameter, value] : values_) {
        requireChainToReach(exponents.front(), value);
    }
    PlanBuilder builder(exponents);
    const int bits = builder.exponent().size();
    const bool needsSteps = exponents.size() > 1 || bits > 1 || (bits == 1 && start() == Start::One);
    const Register result =
        needsSteps ? method_->plan(builder, tunedFor(bits), progress) : planWithoutSteps(builder);
    return std::move(builder).finish(result);
}

Text labelOf(const MethodSpec& spec)
{
    std::vector<Text> parts{spec.method().name};
    for (const Parameter* parameter : spec.method().parameters) {
        const ParameterValue* given = spec.given(*parameter);
        if (given != nullptr && parameter->kind != Parameter::Kind::Chain &&
            spec.number(*parameter) != parameter->fallback) {
            parts.push_back(labelOf(*parameter, spec.number(*parameter)));
        }
    }
    return joined(parts, ", ");
}

MethodSpec MethodSpec::untuned() const
{
    MethodSpec open(*method_);
    for (const Parameter* parameter : method_->parameters) {
        if (parameter->fallback) {
            open.set(*parameter, number(*parameter));
        }
    }
    return open;
}

std::string MethodSpec::text() const
{
    std::string text(method_->id);
    char separator = ':';
    for (const Parameter* parameter : method_->parameters) {
        const ParameterValue* value = given(*parameter);
        const bool written = parameter->fallback
                                 ? parameter->alwaysWritten || number(*parameter) != parameter->fallback
                                 : value != nullptr;
        if (written) {
            text += std::exchange(separator, ',');
            text.append(parameter->key)
                .append("=")
                .append(parameter->write(value != nullptr ? *value : number(*parameter)));
        }
    }
    return text;
}

} // namespace expound
