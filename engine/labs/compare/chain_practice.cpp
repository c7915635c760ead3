#include "engine/labs/compare/chain_practice.h"

#include <set>

namespace expound {

Text standingOf(const std::vector<Integer>& own, const ChainSurvey& survey)
{
    const auto steps = std::ssize(own) - 1;
    const auto best = std::ssize(survey.best());
    const Text goal = survey.isProved ? phrase("The shortest chain has %1.", best)
                                      : phrase("The best chain found has %1.", best);
    if (own.back() > survey.n) {
        return phrase("%1 is past %2, and a chain never goes down. Undo it.", own.back(), survey.n);
    }
    if (own.back() != survey.n) {
        return phrase("Steps so far towards %1: %2. %3", survey.n, steps, goal);
    }
    if (steps > best) {
        return phrase("You reached %1 in %2 steps. %3", survey.n, steps, goal);
    }
    return survey.isProved
               ? phrase("You reached %1 in %2 steps, which is shortest.", survey.n, steps)
               : phrase("You reached %1 in %2 steps, and the search found nothing shorter.", survey.n, steps);
}

Text hintFor(const std::vector<Integer>& own, const ChainSurvey& survey)
{
    const std::set<Integer> made(own.begin(), own.end());
    const std::vector<Integer> best = elementsOf(survey.best());
    const auto isMissing = [&made](const Integer& element) { return !made.contains(element); };
    const auto next = std::ranges::find_if(best, isMissing);
    const auto detours = std::ssize(own) + std::ranges::count_if(best, isMissing) - std::ssize(best);
    if (next == best.end() || made.contains(survey.n)) {
        return standingOf(own, survey);
    }
    const Summands& summands = survey.best()[next - best.begin() - 1];
    return joined({phrase("Try %1 + %2.", best[summands.larger], best[summands.smaller]),
                   detours > 0
                       ? phrase("That way has no use for %1 of your numbers, but another may.", detours)
                       : Text()},
                  " ");
}

} // namespace expound
