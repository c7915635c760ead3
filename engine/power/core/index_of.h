#pragma once

#include <algorithm>
#include <functional>

namespace expound {

/// The place of the first item whose key is `wanted`, or the number of items if there is none.
template <class Items, class Key, class KeyOf = std::identity>
int indexOf(const Items& items, const Key& wanted, KeyOf keyOf = {})
{
    return static_cast<int>(std::ranges::find(items, wanted, keyOf) - std::ranges::begin(items));
}

} // namespace expound
