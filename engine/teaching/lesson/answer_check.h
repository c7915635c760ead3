#pragma once

#include <string_view>

namespace expound {

/// `accepted` is a question's `right` with its facts filled in. A number may be typed in any of its forms.
/// Otherwise case makes no difference, nor whether spaces, commas or arrows part a list.
bool isRightAnswer(std::string_view typed, std::string_view accepted);

} // namespace expound
