#pragma once

#include "engine/teaching/pages/rsa_view.h"
#include "ui/kit/page/form.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/table_view.h"
#include "ui/pages/rsa/way_view.h"

#include <memory>

namespace expound::ui {

/// The message's way as a picture or a table, with the sentence of its step.
class WayCard : public Card {
    Q_OBJECT

public:
    WayCard(const Appearance& appearance, Form& form);

    /// An exchange with no steps leaves the card empty.
    void present(const std::shared_ptr<const Exchange>& exchange, int step, Motion motion);

signals:
    void opened(const expound::Problem& problem);

private:
    void activate(const QModelIndex& index);

    const RsaView& view_;
    std::shared_ptr<const Exchange> exchange_ = std::make_shared<Exchange>();
    int step_ = 0;

    QPushButton* save_ = makeButton(phrase("Save the result"), Look::Small);
    WayView* picture_ = new WayView(appearance());
    TableView* table_ = new TableView(appearance(), phrase("Stages"), {30, 12});
    FitText* why_ = new FitText(appearance(), plainText(phrase("Explanation")), {.ems = 1.05, .lines = 2});
};

} // namespace expound::ui
