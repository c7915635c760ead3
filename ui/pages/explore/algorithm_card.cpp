#include "ui/pages/explore/algorithm_card.h"

#include "ui/kit/state/qt_text.h"

#include <QStackedLayout>

namespace expound::ui {

AlgorithmCard::AlgorithmCard(const Appearance& appearance, QPushButton* ideaSwitch)
    : Card(appearance, phrase("Algorithm")),
      code_(new PseudocodeView(appearance)),
      account_(new FitText(appearance, plainText(phrase("The method's idea and cost")),
                           {.ems = 1.1, .alignment = Qt::AlignLeft | Qt::AlignTop, .lines = 6}))
{
    auto* stack = new QStackedLayout;
    body().addLayout(stack, 1);
    stack->addWidget(code_);
    stack->addWidget(account_);

    addControl(ideaSwitch);
    connect(ideaSwitch, &QPushButton::toggled, stack, &QStackedLayout::setCurrentIndex);
}

void AlgorithmCard::setMethod(const Method& method)
{
    account_->setText(joined({method.idea, phrase("Cost: %1", method.cost)}, "\u2028\u2028"));
}

void AlgorithmCard::present(const Stepper& stepper)
{
    const Plan& plan = stepper.trace().plan();
    std::vector<const Line*> run;
    for (const Event& event : stepper.events()) {
        run.push_back(plan.pseudocode[event.line]);
    }
    if (stepper.position() < 0 && run.empty()) {
        // Before the first cut, the line that is about to make it.
        run.push_back(*std::ranges::find(plan.pseudocode, nullptr, &Line::why));
    } else if (stepper.position() == stepper.last()) {
        run.push_back(plan.pseudocode.back());
    }
    const Action action = stepper.step() != nullptr ? actionOf(*stepper.step()) : Action::Load;
    code_->present(plan.pseudocode, run.empty() ? nullptr : run.front(), Theme::roleOf(action), run);
}

} // namespace expound::ui
