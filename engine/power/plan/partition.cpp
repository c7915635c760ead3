#include "engine/power/plan/partition.h"

#include "engine/power/core/limits.h"

#include <algorithm>

namespace expound {

std::string Partition::label(const Window& window) const
{
    if (notation == Notation::Digit || notation == Notation::Signed) {
        return std::to_string(window.value);
    }
    std::string bits;
    if (notation == Notation::Column) {
        for (int row = 0; row < rows; ++row) {
            bits += (window.value >> row & 1) != 0 ? '1' : '0';
        }
        return bits;
    }
    for (int place = window.highest(); place >= window.lowest; --place) {
        bits += symbolAt(window, place) == 1 ? '1' : '0';
    }
    return bits;
}

std::string Partition::shortLabel(const Window& window) const
{
    return window.length > limits::width ? "000…000" : label(window);
}

int Partition::symbolAt(const Window& window, int place) const
{
    // A window of zeros may be longer than an int can be shifted.
    return window.length == 1 || window.value == 0 ? window.value
                                                   : (window.value >> (place - window.lowest)) & 1;
}

int Partition::windowAt(int place) const
{
    const auto above = [place](const Window& window) { return window.lowest > place; };
    return static_cast<int>(std::ranges::partition_point(windows, above) - windows.begin());
}

Partition singleBits(const Bits& exponent, Direction scanFrom)
{
    Partition partition{.scanFrom = scanFrom};
    partition.windows.reserve(exponent.size());
    for (int at = exponent.size() - 1; at >= 0; --at) {
        partition.windows.push_back({at, 1, exponent[at] ? 1 : 0});
    }
    return partition;
}

} // namespace expound
