#include "engine/power/chains/strategies.h"
#include "engine/power/chains/window_chain.h"
#include "engine/power/methods/method.h"
#include "engine/power/methods/sentences.h"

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
            .help = phrase("How the chain is found. Quick finds a shortest chain for an exponent up to 4096, "
                           "and builds one from windows for a larger one."),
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
    .help = phrase("A list from 1 to e in which each number is the sum of two earlier ones, or twice one, "
                   "such as 1-2-3-5-10-13."),
    .kind = Parameter::Kind::Chain,
};

Text whereItIsKept(const Occasion& now)
{
    return now.plan.registers[now.operation.target].role == RegisterRole::Entry
               ? phrase("A later step needs this power again, so it is kept in the table as T[%1].", now.made)
           : &now.operation == &now.plan.operations.back()
               ? phrase("The chain has reached e, so C holds the result.")
               : phrase("It need not be kept past the next step, so it goes to the working value C.");
}

const Line typedChain{0, phrase("take your addition chain from 1 to e:")};
const Line shortest{0, phrase("find a shortest addition chain from 1 to e:")};
const Line shortEnough{0, phrase("find an addition chain to e by the strategy:")};
const Line eachIsASum{1, phrase("each number is a sum a + b of earlier ones")};
const Line preferDoubling{1, phrase("choose a = b wherever you can")};
const Line eachElement{0, phrase("for each number a + b after the 1, in order:")};
const Line doubling{1, phrase("if a = b: g^{a+a} ← (g^{a})^{2}"), [](const Occasion& now) {
                        return joined({workedOut(phrase("The next number of the chain is twice an earlier "
                                                        "one, and a squaring doubles an exponent"),
                                                 now),
                                       whereItIsKept(now)},
                                      " ");
                    }};
const Line addition{1, phrase("else: g^{a+b} ← g^{a} · g^{b}"), [](const Occasion& now) {
                        return joined({workedOut(phrase("The next number of the chain is the sum of two "
                                                        "earlier ones, and a multiplication adds exponents"),
                                                 now),
                                       whereItIsKept(now)},
                                      " ");
                    }};
const Line returnLast{0, phrase("return g^{e}")};

AdditionChain chooseChain(PlanBuilder& plan, const MethodSpec& spec, const Progress& progress)
{
    if (const ParameterValue* steps = spec.given(stepsParameter)) {
        plan.list({&typedChain, &eachIsASum, &preferDoubling});
        return chainThrough(std::get<std::vector<Integer>>(*steps));
    }
    const Integer& e = plan.exponent().value();
    const int chosen = spec.number(strategyParameter());
    if (chosen == 0 && e > quickSearchLimit) {
        plan.list({&shortEnough, &eachIsASum});
        return bestWindowChain(plan.exponent());
    }
    const ChainStrategy& strategy = chosen == 0 ? findChainStrategy("exact") : chainStrategies()[chosen - 1];
    plan.list({strategy.id == "exact" ? &shortest : &shortEnough, &eachIsASum});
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
        .idea =
            phrase("Multiplying powers adds their exponents. So follow a list from 1 to e in which each "
                   "number is the sum of two earlier ones, or twice one, and make the power of g for each."),
        .cost = phrase("One operation for each number after the 1. No chain takes fewer than log_{2} e, and "
                       "finding a shortest one is quick only for a small e."),
        .parameters = {&strategyParameter(), &stepsParameter},
        .plan = plan,
    };
    return method;
}

} // namespace expound
