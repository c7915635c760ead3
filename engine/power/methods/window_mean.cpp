#include "engine/power/methods/window_mean.h"

#include "engine/power/core/limits.h"
#include "engine/power/methods/power_table.h"

#include <algorithm>
#include <array>

namespace expound {
namespace {

/// Follows the chance of each state of the cutter as it reads random bits.
class Cutter {
public:
    explicit Cutter(const WindowRule& rule) : rule_(rule) {}

    /// Returns the chance that this bit opens a window.
    double read(double chanceOfOne)
    {
        const double opens = outside_ * chanceOfOne;
        outside_ -= opens;
        // Longest first, so that each row is empty by the time the one below moves into it.
        for (int length = rule_.width - 1; length >= 1; --length) {
            for (int zeros = 0; zeros < std::min(length, rule_.zeros); ++zeros) {
                const double chance = std::exchange(inside_[length][zeros], 0);
                arrive(length + 1, 0, chance * chanceOfOne);
                arrive(length + 1, zeros + 1, chance * (1 - chanceOfOne));
            }
        }
        arrive(1, 0, opens);
        return opens;
    }

    /// The mean of measure(length, zeros at the end) over the open windows, and 0 where none is open.
    template <class Measure>
    double meanOverOpen(Measure measure) const
    {
        double mean = 0;
        for (int length = 1; length < rule_.width; ++length) {
            for (int zeros = 0; zeros < length; ++zeros) {
                mean += inside_[length][zeros] * measure(length, zeros);
            }
        }
        return mean;
    }

    /// Keeps only the cases in which a window is open.
    void forgetClosedWindows() { outside_ = 0; }

private:
    void arrive(int length, int zeros, double chance)
    {
        (length == rule_.width || zeros == rule_.zeros ? outside_ : inside_[length][zeros]) += chance;
    }

    WindowRule rule_;
    double outside_ = 1;
    /// By the open window's length and the zeros at its end.
    std::array<std::array<double, limits::width>, limits::width> inside_{};
};

double meanFirstWindowLength(int bits, const WindowRule& rule)
{
    Cutter cutter(rule);
    cutter.read(1);
    double length = 1;
    for (int read = 1; read < std::min(bits, rule.width); ++read) {
        // A further 1 lengthens the window by itself and by the zeros before it.
        length += cutter.meanOverOpen([](int, int zeros) { return zeros + 1; }) / 2;
        cutter.forgetClosedWindows();
        cutter.read(0.5);
    }
    return length;
}

} // namespace

double meanOddWindowCount(int bits, const WindowRule& rule, Start start)
{
    // The top bit is a 1, and it is read first or last.
    Cutter cutter(rule);
    double windows = rule.from == Direction::FromTop ? cutter.read(1) : 0;
    for (int read = 1; read < bits; ++read) {
        windows += cutter.read(0.5);
    }
    double topLength = 0;
    if (rule.from == Direction::FromTop) {
        topLength = meanFirstWindowLength(bits, rule);
    } else {
        topLength = 1 + cutter.meanOverOpen([](int length, int) { return length; });
        windows += cutter.read(1);
    }
    const double loadedFree = start == Start::One ? 0 : topLength + 1;
    return oddPowersCost(rule.width) + bits + windows - loadedFree;
}

} // namespace expound
