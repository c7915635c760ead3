#pragma once

#include "engine/power/execution/stepper.h"
#include "ui/kit/state/job_runner.h"
#include "ui/kit/state/player.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/table_view.h"

namespace expound::ui {

/// Every step as a student would write it, to be read or copied.
class StepsCard : public Card {
public:
    struct Options {
        bool isByWindow = false;
        /// Values that are not reached yet are then question marks.
        bool hidesResult = false;
    };

    StepsCard(const Appearance& appearance, Player& player, QPushButton* byWindowSwitch);

    void present(const Stepper& stepper, Options options);

private:
    struct Content {
        std::shared_ptr<const Trace> trace;
        bool isByWindow = false;
        int operationsShown = 0;

        Table table(int room) const;
        bool operator==(const Content&) const = default;
    };

    void showEvent(QShowEvent* event) override;
    std::optional<int> currentRow() const;
    void seekTo(int row, Player& player) const;
    void refresh();
    void copy(TableFormat format);

    std::optional<Stepper> stepper_;
    Options options_;
    Content shown_;
    /// For the layout by window; see windowRowBounds().
    std::vector<int> rowBounds_;
    TableView* view_;
    JobRunner runner_;
};

} // namespace expound::ui
