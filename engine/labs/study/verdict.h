#pragma once

#include "engine/labs/study/report.h"

namespace expound {

// What the studies' verdicts share.

/// Measured if it is, and else predicted. Infinite if it is neither.
double bestKnownRatio(const ReportRow& row);

using RowFilter = std::function<bool(const ReportRow&)>;

/// The row of that size with the least known ratio, among those that `admits` lets in; or null.
const ReportRow* findBestRow(const Report& report, int bits, const RowFilter& admits);
/// Throws an InputError in place of null.
const ReportRow& bestRow(const Report& report, int bits, const RowFilter& admits = {});

/// "23% less", "as much" or "1.42 times as much".
Text amountAgainst(double ratio);

/// Who wins and by how much, and whether the count and the thesis agree.
Text winnerVerdict(const Report& report, int bits);

/// Names the row whose measured ratio is furthest from the count's, and the same for the published figures,
/// if they differ by more than 10%.
Text disagreements(const Report& report, int bits);

} // namespace expound
