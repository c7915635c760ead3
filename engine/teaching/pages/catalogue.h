#pragma once

#include "engine/teaching/view/page_info.h"

namespace expound {

/// In the order of the window's tabs.
const std::vector<const PageInfo*>& pages();

std::size_t indexOfPage(const PageInfo& page);

/// Throws InputError.
const PageInfo& findPage(std::string_view id);

} // namespace expound
