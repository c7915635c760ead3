#include "engine/power/chains/power_tree.h"

#include <algorithm>

namespace expound {

PowerTree::PowerTree(int largest) : parents_(largest + 1)
{
    while (!levels_.back().empty()) {
        std::vector<int> next;
        for (const int node : levels_.back()) {
            for (const int ancestor : pathTo(node)) {
                if (const int sum = node + ancestor; sum <= largest && parents_[sum] == 0) {
                    parents_[sum] = node;
                    next.push_back(sum);
                }
            }
        }
        levels_.push_back(std::move(next));
    }
}

std::vector<int> PowerTree::pathTo(int n) const
{
    std::vector<int> path;
    path.reserve(levels_.size());
    for (; n != 0; n = parents_[n]) {
        path.push_back(n);
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace expound
