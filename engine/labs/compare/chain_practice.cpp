#include "engine/labs/compare/chain_practice.h"

#include <set>

namespace expound {

bool matchesTheBest(const std::vector<Integer>& own, const ChainSurvey& survey)
{
    return own.back() == survey.n && own.size() - 1 <= survey.best().size();
}

Text standingOf(const std::vector<Integer>& own, const ChainSurvey& survey)
{
    const auto stepsIn = [](long long count) { return plural(count, "%1 step", "%1 steps"); };
    const Text steps = stepsIn(std::ssize(own) - 1);
    if (own.back() > survey.n) {
        return phrase("%1 is more than %2, and adding can never go down again. Press Undo.", own.back(),
                      survey.n);
    }
    if (own.back() != survey.n) {
        return phrase("Your goal is %1. So far you have taken %2.", survey.n, steps);
    }
    if (!matchesTheBest(own, survey)) {
        return phrase("You reached %1 in %2. It can be done in %3: press Start again, or Hint.", survey.n,
                      steps, stepsIn(std::ssize(survey.best())));
    }
    return survey.isProved
               ? phrase("You reached %1 in %2, which is shortest.", survey.n, steps)
               : phrase("You reached %1 in %2, and the search found nothing shorter.", survey.n, steps);
}

Text hintFor(const std::vector<Integer>& own, const ChainSurvey& survey)
{
    const std::set<Integer> made(own.begin(), own.end());
    const std::vector<Integer> best = elementsOf(survey.best());
    const auto isMissing = [&made](const Integer& element) { return !made.contains(element); };
    const auto next = std::ranges::find_if(best, isMissing);
    const auto detours = std::ssize(own) + std::ranges::count_if(best, isMissing) - std::ssize(best);

    if (made.contains(survey.n)) {
        return matchesTheBest(own, survey)
                   ? standingOf(own, survey)
                   : phrase("Press Start again. Each Hint then names the next sum of a shorter chain.");
    }
    const Summands& summands = survey.best()[next - best.begin() - 1];
    return joined(
        {phrase("Try %1 + %2.", best[summands.larger], best[summands.smaller]),
         detours > 0 ? phrase("That chain leaves %1 of yours unused, so you may need to press Undo.", detours)
                     : Text()},
        " ");
}

} // namespace expound
