#include "engine/labs/leakage/defence_table.h"

#include "engine/power/core/quantity.h"

namespace expound {

namespace {

struct Setup {
    Text name;
    const char* method;
    Defences defences;
};

const std::vector<Setup>& setups()
{
    static const std::vector<Setup> all{
        {phrase("None: binary"), "binary-lr", {}},
        {phrase("Random delay"), "binary-lr", {.randomDelay = true}},
        {phrase("m-ary, m = 16"), "m-ary:m=16", {}},
        {phrase("Always multiply"), "always-multiply", {}},
        {phrase("Ladder"), "ladder", {}},
        {phrase("Constant time"), "binary-lr", {.constantTime = true}},
        {phrase("Base blinding"), "binary-lr", {.baseBlinding = true}},
        {phrase("Exponent blinding"), "binary-lr", {.exponentBlinding = true}},
        {phrase("Ladder, constant, blinded"), "ladder", {.constantTime = true, .baseBlinding = true}},
    };
    return all;
}

Text describe(const DefenceTable::Cell* cell, Analysis analysis)
{
    if (cell == nullptr) {
        return phrase("run");
    }
    if (cell->keysFound > 0) {
        return phrase("%1 of %2 keys", cell->keysFound, DefenceTable::keysPerCell);
    }
    // The top bit alone, which is public, makes up less than this.
    constexpr double noticeable = 0.01;
    return analysis == Analysis::SimplePower && cell->share > noticeable
               ? phrase("%1 of bits", percent(cell->share, 0))
               : formula("–");
}

} // namespace

int DefenceTable::rowCount()
{
    return static_cast<int>(setups().size());
}

Experiment DefenceTable::experimentAt(int row, int column, Seed seed)
{
    Experiment experiment(columns[column]);
    experiment.method = parseMethodSpec(setups()[row].method);
    experiment.defences = setups()[row].defences;
    experiment.bits = experiment.analysis == Analysis::SimplePower ? 128 : 64;
    experiment.seed = seed;
    return experiment;
}

DefenceTable DefenceTable::run(Seed seed, const Progress& progress,
                               const std::function<void(const DefenceTable&)>& listener)
{
    DefenceTable table;
    const double share = 1.0 / static_cast<double>(rowCount() * columns.size() * keysPerCell);
    double done = 0;
    for (int row = 0; row < rowCount(); ++row) {
        const Experiment reference = experimentAt(0, 0, seed);
        table.timeCosts_.push_back(timeCost(experimentAt(row, 0, seed), reference, reference.makeKey()));
        for (int column = 0; column < std::ssize(columns); ++column) {
            Cell cell;
            for (int key = 0; key < keysPerCell; ++key, done += share) {
                const Outcome outcome =
                    runExperiment(experimentAt(row, column, seed + key), progress.part(done, done + share));
                cell.keysFound += outcome.decrypts ? 1 : 0;
                cell.share +=
                    outcome.correctBits() / static_cast<double>(outcome.secret.size()) / keysPerCell;
            }
            table.cells_.push_back(cell);
            if (listener) {
                listener(table);
            }
        }
    }
    return table;
}

const DefenceTable::Cell* DefenceTable::cellAt(int row, int column) const
{
    const std::size_t index = row * columns.size() + column;
    return index < cells_.size() ? &cells_[index] : nullptr;
}

Table DefenceTable::table() const
{
    std::vector<Column> headings{{phrase("Defence")}};
    for (const Analysis analysis : columns) {
        headings.push_back({infoOf(analysis).name});
    }
    headings.push_back({phrase("Time"), Alignment::Right});
    std::vector<Row> rows;
    for (int row = 0; row < rowCount(); ++row) {
        rows.push_back({setups()[row].name});
        for (int column = 0; column < std::ssize(columns); ++column) {
            rows.back().push_back(describe(cellAt(row, column), columns[column]));
        }
        rows.back().push_back(row < std::ssize(timeCosts_) ? formula("%1×", fixed(timeCosts_[row], 2))
                                                           : Text());
    }
    Table table = tableOf(std::move(headings), std::move(rows));
    table.notes = {
        phrase("Simulated. A dash means that this analysis fails, not that the device is secure.")};
    return table;
}

} // namespace expound
