#pragma once

#include "engine/labs/compare/comparison.h"
#include "engine/labs/report/chart.h"

namespace expound {

/// The window methods at each width, on a sample of exponents of one length.
class Sweep {
public:
    /// Throws Cancelled.
    Sweep(int bits, Seed seed, const Progress& progress = {});

    int bits() const { return bits_; }
    Figure costFigure(double squareCost) const;
    Figure memoryFigure() const;
    Figure spreadFigure(double squareCost) const;
    /// Row i is point i of the figures.
    Table table(double squareCost) const;
    const MethodSpec& methodAt(int point) const { return entries_[point].method; }

private:
    struct Entry {
        MethodSpec method;
        int family;
        int width;
        int tableEntries = 0;
        std::vector<Counts> samples;

        double mean(double perSquaring, double perMultiplication) const;
    };

    const Entry& bestOf(int family, double squareCost) const;
    std::vector<Series> curves(const std::function<double(const Entry&)>& value) const;
    double formulaFor(const Entry& entry) const;

    int bits_;
    std::vector<Entry> entries_;
};

} // namespace expound
