#pragma once

#include "engine/power/chains/addition_chain.h"
#include "engine/power/core/progress.h"

namespace expound {

// Each needs n >= 1, and may throw Cancelled.

AdditionChain binaryChain(const Integer& n, const Progress& progress = {});

/// Makes p·q by raising to p and then to q, and a prime from the number below it.
/// Above 32 bits it looks only for factors below 1000.
AdditionChain factorChain(const Integer& n, const Progress& progress = {});

/// Follows Euclid's algorithm on n and its upper half (Bergeron, Berstel and Brlek's dichotomic strategy).
AdditionChain continuedFractionChain(const Integer& n, const Progress& progress = {});

/// Windows too wide for a table, whose values are reached by Bos and Coster's heuristics.
AdditionChain bosCosterChain(const Integer& n, const Progress& progress = {});

/// Takes each run of k ones as one term 2^k − 1, and builds those along a chain for their lengths.
AdditionChain runsOfOnesChain(const Integer& n, const Progress& progress = {});

} // namespace expound
