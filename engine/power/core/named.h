#pragma once

#include "engine/power/core/input_error.h"

#include <boost/algorithm/string/predicate.hpp>

#include <functional>

namespace expound {

/// The item whose name was typed, in either case. Otherwise throws an InputError that lists the names.
template <class Items, class NameOf>
const auto& findNamed(const Items& items, NameOf nameOf, std::string_view typed, const Text& kind,
                      Culprit culprit = Culprit::Unknown)
{
    std::vector<Text> names;
    for (const auto& item : items) {
        const std::string_view name = std::invoke(nameOf, item);
        if (boost::iequals(name, typed)) {
            return item;
        }
        names.emplace_back(name);
    }
    throw InputError(phrase("There is no %1 %2; choose from %3.", kind, inQuotes(typed), joined(names, ", ")),
                     culprit);
}

} // namespace expound
