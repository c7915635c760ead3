#pragma once

#include "engine/teaching/lesson/view.h"

namespace expound {

/// The part of a page that is shown while presenting, when large type leaves no room for all of it.
enum class Focus {
    Cost,
    Algorithm,
    Registers,
    Race,
    Sweep,
    Chain,
    Lengths,
    Tree,
    Chart,
    Figures,
    Samples,
    Defences,
    Message,
    PrivateOperation,
    Sheet,
    Words
};

struct FocusInfo {
    Focus focus;
    std::string_view id;
    Text name;
};

struct PageInfo {
    std::string_view id;
    Text name;
    /// The first is the usual one.
    std::vector<FocusInfo> focuses;
    bool hasSteps = false;
};

/// In the order of View's alternatives.
const std::vector<PageInfo>& pages();

inline const PageInfo& pageOf(const View& view)
{
    return pages()[view.index()];
}

/// A few words that tell a view from others of its page.
Text summaryOf(const View& view);

/// Throws InputError.
std::size_t findPageIndex(std::string_view id);

} // namespace expound
