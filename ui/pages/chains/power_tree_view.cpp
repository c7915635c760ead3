#include "ui/pages/chains/power_tree_view.h"

#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/typeset.h"

#include <map>

namespace expound::ui {

PowerTreeView::PowerTreeView(const Appearance& appearance) : ThemedWidget(appearance, {32, 14})
{
    setAccessibleName(plainText(phrase("The power tree")));
}

void PowerTreeView::setPath(std::vector<int> path)
{
    path_ = std::move(path);
    setAccessibleDescription(plainText(joined({path_.begin(), path_.end()}, " ")));
    update();
}

PowerTreeView::Layout PowerTreeView::layOut() const
{
    // Each node stands level with the middle of its children. The path's tail gets what width is left.
    constexpr int mostTail = 5;
    const int tail = std::clamp(static_cast<int>(path_.size()) - 1 - wholeLevels, 0, mostTail);
    const double columnWidth = static_cast<double>(width()) / (wholeLevels + 1 + tail);
    const std::vector<int>& leaves = tree_.level(wholeLevels);
    const double rowHeight = height() / static_cast<double>(leaves.size());
    std::map<int, std::vector<double>> below;
    std::map<int, QPointF> at;
    std::map<int, int> parents;
    for (int depth = wholeLevels; depth >= 0; --depth) {
        for (int row = 0; const int node : tree_.level(depth)) {
            const double y = depth == wholeLevels ? (row++ + 0.5) * rowHeight
                                                  : (below[node].front() + below[node].back()) / 2;
            at[node] = {(depth + 0.5) * columnWidth, y};
            below[parents[node] = tree_.parentOf(node)].push_back(y);
        }
    }
    const bool skips = std::ssize(path_) - 1 - wholeLevels > mostTail;
    for (int i = 1, previous = tail > 0 ? path_[wholeLevels] : 0; i <= tail; ++i) {
        const int node = i == tail ? path_.back() : path_[wholeLevels + i];
        at[node] = at[previous] + QPointF(columnWidth, 0);
        parents[node] = std::exchange(previous, node);
    }

    return {at, parents, {columnWidth, rowHeight}, skips};
}

void PowerTreeView::paintEvent(QPaintEvent*)
{
    const auto [at, parents, pitch, skips] = layOut();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto isOnPath = [this](int node) { return std::ranges::binary_search(path_, node); };
    for (const auto& [node, parent] : parents) {
        if (parent != 0) {
            painter.setPen(QPen(isOnPath(node) ? theme().table : theme().border,
                                (isOnPath(node) ? 0.2 : 0.1) * em(),
                                skips && node == path_.back() ? Qt::DotLine : Qt::SolidLine));
            painter.drawLine(at.at(parent), at.at(node));
        }
    }
    for (const auto& [node, centre] : at) {
        QRectF box(0, 0, std::min(0.8 * pitch.width(), (node > 999 ? 4 : 2.6) * em()),
                   std::min(1.9 * em(), 0.9 * pitch.height()));
        box.moveCenter(centre);
        drawBox(painter, box, 0.4 * em(), isOnPath(node) ? theme().table : theme().card,
                isOnPath(node) ? QColor() : theme().border);
        drawFitted(painter, box, node,
                   {digitFont(1.05, QFont::DemiBold), isOnPath(node) ? theme().onAccent : theme().ink,
                    Qt::AlignCenter});
    }
}

} // namespace expound::ui
