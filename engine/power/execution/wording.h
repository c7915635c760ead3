#pragma once

#include "engine/power/core/text.h"
#include "engine/power/include/expound/wording.h"

// A Wording is a Text that the library's users cannot look into.
namespace expound {

Wording wordingOf(Text text);
const Text& textIn(const Wording& wording);

} // namespace expound
