#pragma once

#include "engine/teaching/view/page_info.h"

#include <QString>

namespace expound::test {

/// Views that a file could give, the same each time. Each input is left out or takes one of its options, of
/// its values in tests/data/inputs, or of those in the opening view and the sample lesson.
std::vector<View> randomViews(const PageInfo& page, int count);

/// As a file would hold it, to say which view failed.
QString described(const View& view);

} // namespace expound::test
