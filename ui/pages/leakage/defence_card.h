#pragma once

#include "engine/labs/leakage/defence_table.h"
#include "ui/kit/state/job_runner.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/table_view.h"

namespace expound::ui {

/// The table of defence against analysis.
class DefenceCard : public Card {
    Q_OBJECT

public:
    explicit DefenceCard(const Appearance& appearance);

    /// Runs every cell, on the keys of this seed and those after it.
    void run(Seed seed);
    bool isBusy() const { return runner_.isBusy(); }
    bool hasRun() const { return table_.cellAt(0, 0) != nullptr; }

signals:
    void runRequested();
    void cellOpened(const expound::Experiment& experiment);

private:
    void present(const DefenceTable& table);

    DefenceTable table_;
    Seed seed_ = 1;
    TableView* view_;
    JobRunner runner_;
};

} // namespace expound::ui
