#pragma once

#include "engine/teaching/pages/given_key.h"
#include "engine/teaching/view/input.h"

namespace expound {

// A scene's "key"; docs/lesson-format.md lists the fields.

OrderedJson givenKeyJson(const GivenKey& given);
/// Throws InputError.
GivenKey givenKeyAt(const JsonPlace& place);

} // namespace expound
