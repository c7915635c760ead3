#pragma once

#include "engine/power/plan/plan.h"

#include <map>

namespace expound {

/// An algorithm that branches on values, recorded as what it writes on a sheet of paper, step by step.
struct Walkthrough {
    struct Place {
        int row;
        /// A digit's place, from the right; or on a sheet with headings, a column from the left.
        int column;

        auto operator<=>(const Place&) const = default;
    };
    struct Writing {
        /// The number of steps after which it stands there.
        int step;
        Text text;
    };
    struct Row {
        Text label;
        int step;
        bool holdsCarries = false;
        bool isRuledAbove = false;
    };
    struct Step {
        const Line* line;
        Text why;
        /// The last that it wrote, and those that it read.
        Place focus;
        std::vector<Place> reads;
        long long productsSoFar;
    };

    /// None for a sheet of digits.
    std::vector<Text> headings;
    std::vector<Row> rows;
    std::map<Place, std::vector<Writing>> cells;
    int columnCount = 1;
    /// In characters.
    int widestCell = 1;
    std::vector<const Line*> pseudocode;
    std::vector<Step> steps;

    /// A number in decimal, "composite" or "probably prime".
    std::string result;
    std::optional<Integer> remainder;
    Text summary;
    /// The number under a primality test.
    std::optional<Integer> tested;

    Text resultForPeople() const
    {
        return result == "composite"        ? phrase("composite")
               : result == "probably prime" ? phrase("probably prime")
                                            : Text(Integer(result));
    }

    /// What stands in a cell after that many steps, or null.
    const Writing* writingAt(Place place, int step) const
    {
        const auto cell = cells.find(place);
        if (cell == cells.end()) {
            return nullptr;
        }
        const auto later = std::ranges::upper_bound(cell->second, step, {}, &Writing::step);
        return later == cell->second.begin() ? nullptr : &*std::prev(later);
    }
};

} // namespace expound
