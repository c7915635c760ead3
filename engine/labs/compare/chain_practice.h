#pragma once

#include "engine/labs/compare/chain_survey.h"

namespace expound {

// A student's own chain, beside a survey of its target.

/// How far it is, or how its length compares.
Text standingOf(const std::vector<Integer>& own, const ChainSurvey& survey);

/// A sum that leads on along the best chain known.
Text hintFor(const std::vector<Integer>& own, const ChainSurvey& survey);

} // namespace expound
