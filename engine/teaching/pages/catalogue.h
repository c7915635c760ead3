#pragma once

#include "engine/teaching/view/page_info.h"

namespace expound {

/// Those that a lesson can hold a scene of.
const std::vector<const PageInfo*>& pages();
/// Learn, and then those: the window's tabs, in order.
const std::vector<const PageInfo*>& tabbedPages();

/// Among the tabs.
std::size_t indexOfPage(const PageInfo& page);

// Each throws InputError.
const PageInfo& findPage(std::string_view id);
const PageInfo& findTabbedPage(std::string_view id);

} // namespace expound
