#pragma once

#include "engine/teaching/view/page_info.h"

namespace expound {

/// The Learn page has no inputs, and no lesson can hold a scene of it.
struct LearnView {
    static const PageInfo& page()
    {
        static const PageInfo info{
            .id = "learn", .name = phrase("Learn"), .opening = LearnView(), .blank = LearnView()};
        return info;
    }
    bool operator==(const LearnView&) const = default;
};

} // namespace expound
