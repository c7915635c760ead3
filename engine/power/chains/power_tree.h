#pragma once

#include <vector>

namespace expound {

/// Knuth's power tree. Below each node x, from left to right, hang x + a for each a on the path to x,
/// unless that number is in the tree already.
class PowerTree {
public:
    static constexpr int mostNumber = 1'000'000;

    /// Holds the numbers 1..largest. Larger ones cannot change where those hang.
    explicit PowerTree(int largest);

    /// From 1 to n.
    std::vector<int> pathTo(int n) const;
    /// From left to right.
    const std::vector<int>& level(int depth) const { return levels_[depth]; }
    int parentOf(int n) const { return parents_[n]; }

private:
    std::vector<int> parents_;
    std::vector<std::vector<int>> levels_{{1}};
};

} // namespace expound
