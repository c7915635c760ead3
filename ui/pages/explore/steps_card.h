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
    StepsCard(const Appearance& appearance, Player& player);

    void present(const Stepper& stepper);

private:
    void showEvent(QShowEvent* event) override;
    void refresh();
    void copy(TableFormat format);

    std::optional<Stepper> stepper_;
    std::shared_ptr<const Trace> shown_;
    TableView* view_;
    JobRunner runner_;
};

} // namespace expound::ui
