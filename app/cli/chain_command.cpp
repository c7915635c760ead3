#include "app/cli/commands.h"
#include "app/cli/terminal_progress.h"
#include "engine/power/chains/best_chain.h"
#include "engine/power/chains/bounds.h"
#include "engine/power/chains/strategies.h"
#include "engine/power/core/number_parser.h"

#include <iomanip>
#include <iostream>

namespace expound::cli {

namespace {

Table tableOfChain(const AdditionChain& chain, const std::vector<Integer>& elements)
{
    return {.columns = {{formula("step"), Alignment::Right},
                        {formula("op")},
                        {formula("left"), Alignment::Right},
                        {formula("right"), Alignment::Right},
                        {formula("element")}},
            .rowCount = static_cast<int>(elements.size()),
            .row = [&](int i) {
                return i == 0 ? Row{0, {}, {}, {}, 1}
                              : Row{i, formula(chain[i - 1].isDoubling() ? "S" : "M"), chain[i - 1].larger,
                                    chain[i - 1].smaller, elements[i].str()};
            }};
}

void runChainCommand(const Arguments& arguments, const Format& format)
{
    const Integer n =
        parseOperand(arguments.onlyOperand(phrase("chain takes one exponent; quote it if it has spaces.")),
                     Culprit::Exponent);
    requireChainTarget(n);
    const ChainStrategy& strategy = findChainStrategy(arguments.value("--strategy").value_or("best"));
    const double seconds =
        parseDecimalBetween(arguments.value("--seconds").value_or("5"), formula("--seconds"), 0, 86'400);
    const Seed seed = arguments.seed().value_or(1);

    FoundChain found = strategy.id == "best" ? searchBestChain(n, seconds, seed, TerminalProgress().started())
                                             : FoundChain{strategy.chainFor(n, TerminalProgress().started()),
                                                          strategy.id == "exact"};
    found.isShortest = found.isShortest || std::ssize(found.chain) == chainLowerBound(n);
    if (arguments.has("--code")) {
        std::cout << straightLineCode(found.chain);
        return;
    }

    TerminalProgress terminal;
    const Progress printing = terminal.started();
    const std::vector<Integer> elements = elementsOf(found.chain);
    if (!format.isJson()) {
        Table table = tableOfChain(found.chain, elements);
        table.notes = {found.isShortest ? phrase("Length %1, proved shortest.", found.chain.size())
                                        : phrase("Length %1. A shorter chain may exist, but none below %2.",
                                                 found.chain.size(), chainLowerBound(n))};
        return writeTable(std::cout, reporting(table, printing), *format.table);
    }
    Json json{{"strategy", strategy.id},
              {"length", found.chain.size()},
              {"lower_bound", chainLowerBound(n)},
              {"upper_bound", chainUpperBound(n)},
              {"optimal", found.isShortest}};
    for (double done = 0; const Integer& element : elements) {
        printing.report(done++ / static_cast<double>(elements.size()));
        json["chain"].push_back(element.str());
    }
    std::cout << std::setw(2) << json << '\n';
}

} // namespace

Command chainCommand()
{
    std::string names;
    for (const ChainStrategy& strategy : chainStrategies()) {
        names.append(names.empty() ? "" : ", ").append(strategy.id);
    }
    return {
        .name = "chain",
        .description = "Find a short addition chain",
        .operands = "E",
        .options = {{"--strategy", "NAME", names + " (the default)"},
                    {"--seconds", "T", "How long best may search; 5 by default"},
                    {"--seed", "N", "Where best starts its search"},
                    {"--code", "", "Print the chain as straight-line code"}},
        .run = runChainCommand,
    };
}

} // namespace expound::cli
