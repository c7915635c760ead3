#pragma once

#include "engine/power/problem/problem.h"

namespace expound {

/// A computation as boxes in columns, each fed by earlier ones.
struct Working {
    struct Box {
        Text formula;
        Integer value;
        std::vector<int> inputs;
        /// If the box is an exponentiation.
        std::optional<Problem> problem;
        int column = 0;
    };

    std::vector<Box> boxes;

    /// It stands one column after its last input. Returns its index.
    int add(Box box)
    {
        for (const int input : box.inputs) {
            box.column = std::max(box.column, boxes[input].column + 1);
        }
        boxes.push_back(std::move(box));
        return static_cast<int>(boxes.size()) - 1;
    }
};

} // namespace expound
