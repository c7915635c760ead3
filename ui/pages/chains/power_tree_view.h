#pragma once

#include "engine/power/chains/power_tree.h"
#include "ui/kit/widgets/themed_widget.h"

#include <map>

namespace expound::ui {

/// The first levels of the power tree, from left to right, and the path on to one number.
class PowerTreeView : public ThemedWidget {
public:
    explicit PowerTreeView(const Appearance& appearance);

    /// Empty for a number beyond the tree.
    void setPath(std::vector<int> path);

private:
    struct Layout {
        std::map<int, QPointF> centres;
        std::map<int, int> parents;
        QSizeF pitch;
        /// Whether the path's last link stands for several.
        bool skips;
    };

    Layout layOut() const;
    void paintEvent(QPaintEvent* event) override;

    /// Deeper levels have too many numbers to read.
    static constexpr int wholeLevels = 5;
    PowerTree tree_{1 << wholeLevels};
    std::vector<int> path_;
};

} // namespace expound::ui
