#pragma once

#include "engine/teaching/view/page_info.h"

namespace expound {

/// A scene of the Lessons page is its caption and question alone.
struct WordsView {
    static const PageInfo& page()
    {
        static const PageInfo info{.id = "lessons",
                                   .name = phrase("Lessons"),
                                   .focuses = {{{}, "words", phrase("Words alone")}},
                                   .opening = WordsView(),
                                   .blank = WordsView()};
        return info;
    }

    bool operator==(const WordsView&) const = default;
};

} // namespace expound
