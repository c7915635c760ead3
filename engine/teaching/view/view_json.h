#pragma once

#include "engine/teaching/view/page_info.h"

namespace expound {

// A scene's "inputs"; docs/lesson-format.md lists the fields.

/// Without the fields that are null, empty or false.
OrderedJson withoutEmptyFields(OrderedJson object);

OrderedJson viewJson(const View& view);

/// Checks that each entry can be read, but computes nothing. Throws InputError.
View readView(const JsonPlace& inputs, const PageInfo& page);

/// Without the entries that are wrong but do not apply, which a form keeps in its hidden fields.
View withoutStrayEntries(View view);

} // namespace expound
