#pragma once

#include "engine/labs/compare/chain_survey.h"

namespace expound {

// A student's own chain, beside a survey of its target.

/// Whether it has reached the target in as few steps as the best chain known.
bool matchesTheBest(const std::vector<Integer>& own, const ChainSurvey& survey);

/// How far it is. Only once it has reached the target, how its length compares.
Text standingOf(const std::vector<Integer>& own, const ChainSurvey& survey);

/// A sum that leads on along the best chain known.
Text hintFor(const std::vector<Integer>& own, const ChainSurvey& survey);

} // namespace expound
