#include "engine/power/chains/strategies.h"
#include "engine/power/chains/window_chain.h"
#include "engine/power/methods/method.h"

namespace expound {
namespace {

/// Up to here, exact search answers about as fast as one types.
constexpr int quickSearchLimit = 1 << 12;

/// The quick one, and then those of the Chains page.
const Parameter& strategyParameter()
{
    static const Parameter parameter = [] {
        Parameter made{
            .key = "strategy",
            .label = phrase("Strategy"),
            .help = phrase("How a chain is found. Quick is exact for a small exponent, and uses windows for "
                           "a large one."),
            .kind = Parameter::Kind::Choice,
            .choices = {{"quick", phrase("Quick")}},
            .fallback = 0,
            .alwaysWritten = false,
        };
        for (const ChainStrategy& strategy : chainStrategies()) {
            made.choices.push_back({strategy.id, strategy.name});
        }
        return made;
    }();
    return parameter;
}

const Parameter stepsParameter{
    .key = "steps",
    .label = phrase("Or your own chain"),
    .help = phrase("A chain from 1 to the exponent, such as 1-2-3-5-10-13."),
    .kind = Parameter::Kind::Chain,
};

Text keptOrNot(const Occasion& now)
{
    const bool kept = now.plan.registers[now.operation.target].role == RegisterRole::Entry;
    return kept ? phrase("It is needed again later, so it is kept.") : Text();
}

const Line typedChain{0, phrase("take your chain 1, …, e")};
const Line shortest{0, phrase("find a shortest chain 1, …, e")};
const Line shortEnough{0, phrase("find a short chain 1, …, e")};
const Line eachElement{0, phrase("for each further element a + b:")};
const Line doubling{1, phrase("if a = b: g^{2a} ← (g^{a})^{2}"), [](const Occasion& now) {
                        return joined(
                            {phrase("The chain doubles %1 to %2, and doubling an exponent is a squaring.",
                                    now.left, now.made),
                             keptOrNot(now)},
                            " ");
                    }};
const Line addition{1, phrase("else: g^{a+b} ← g^{a} · g^{b}"), [](const Occasion& now) {
                        return joined(
                            {phrase("The chain adds %1 and %2, and adding exponents is a multiplication.",
                                    now.left, now.right),
                             keptOrNot(now)},
                            " ");
                    }};
const Line returnLast{0, phrase("return g^{e}")};

AdditionChain chooseChain(PlanBuilder& plan, const MethodSpec& spec, const Progress& progress)
{
    if (const ParameterValue* steps = spec.given(stepsParameter)) {
        plan.list({&typedChain});
        return chainThrough(std::get<std::vector<Integer>>(*steps));
    }
    const Integer& e = plan.exponent().value();
    const int chosen = spec.number(strategyParameter());
    if (chosen == 0 && e > quickSearchLimit) {
        plan.list({&shortEnough});
        return bestWindowChain(plan.exponent());
    }
    const ChainStrategy& strategy = chosen == 0 ? findChainStrategy("exact") : chainStrategies()[chosen - 1];
    plan.list({strategy.id == "exact" ? &shortest : &shortEnough});
    return strategy.chainFor(e, progress);
}

Register plan(PlanBuilder& plan, const MethodSpec& spec, const Progress& progress)
{
    const AdditionChain chain = chooseChain(plan, spec, progress);
    plan.list({&eachElement, &doubling, &addition, &returnLast});

    // An element that only the next step reads passes through C. The others are the table.
    std::vector<bool> kept(chain.size() + 1);
    for (int i = 0; i < std::ssize(chain); ++i) {
        for (const int summand : {chain[i].larger, chain[i].smaller}) {
            kept[summand] = kept[summand] || summand != i;
        }
    }
    const Register c = plan.addVariable("C");
    std::vector<Register> holder{plan.base()};
    for (const Summands& summands : chain) {
        holder.push_back(kept[holder.size()] ? plan.addRegister(RegisterRole::Entry) : c);
        if (summands.isDoubling()) {
            plan.square(holder.back(), holder[summands.larger], doubling);
        } else {
            plan.multiply(holder.back(), holder[summands.larger], holder[summands.smaller], addition);
        }
    }
    return holder.back();
}

} // namespace

const Method& chainMethod()
{
    static const Method method{
        .id = "chain",
        .name = phrase("Addition chain"),
        .idea = phrase("Multiplying powers adds their exponents, so follow a list from 1 to e in which each "
                       "number is the sum of two earlier ones."),
        .cost = phrase("One operation for each element after 1. No chain is shorter than log_{2} e, and "
                       "finding a shortest one is quick only for a small e."),
        .parameters = {&strategyParameter(), &stepsParameter},
        .plan = plan,
    };
    return method;
}

} // namespace expound
