#pragma once

#include "ui/pages/explore/algorithm_card.h"
#include "ui/pages/explore/exponent_card.h"
#include "ui/pages/explore/problem_form.h"
#include "ui/pages/explore/steps_card.h"
#include "ui/pages/page.h"
#include "ui/widgets/cost_view.h"
#include "ui/widgets/courier.h"
#include "ui/widgets/register_list.h"
#include "ui/widgets/step_card.h"
#include "ui/widgets/tape.h"
#include "ui/widgets/transport_bar.h"

namespace expound::ui {

/// One exponentiation, an operation at a time.
class ExplorePage : public Page {
public:
    explicit ExplorePage(Appearance& appearance);

    /// Shows the state after that many steps.
    void open(const Example& example, int step = 0);

    void start() override { player_.perform(Move::PlayOrPause); }
    bool isBusy() const override { return runner_.isBusy(); }

private:
    void hideEvent(QHideEvent*) override { player_.pause(); }

    QWidget* makeResults();
    void recompute();
    void showSolution(const Solution& solution);
    void showError(const InputError& error);
    void showPosition(int position, Motion motion);
    void carryEntry(Motion motion);
    void flipBit(int place);
    void addOpenUpButton();
    void openUp(bool showsReduction);

    Appearance& appearance_;
    Player player_;
    RegisterModel registers_;
    std::optional<Stepper> stepper_;
    /// Where the next solution opens.
    int openingStep_ = 0;
    const Backend* backend_ = nullptr;
    QPushButton* openUp_ = makeButton(phrase("Open up"), Look::Small);
    /// The exponent in the form, if a flip put it there and it is still being solved.
    std::optional<Integer> flipped_;

    ProblemForm* form_ = new ProblemForm(appearance_);
    ExponentCard* exponent_ = new ExponentCard(appearance_, player_);
    StepCard* step_ = new StepCard(appearance_);
    AlgorithmCard* algorithm_ = new AlgorithmCard(appearance_);
    Card* registerCard_ = new Card(appearance_, phrase("Registers"));
    RegisterList* registerList_ = new RegisterList(appearance_, registers_);
    CostView* cost_ = new CostView(appearance_);
    StepsCard* allSteps_ = new StepsCard(appearance_, player_);
    Tape* tape_ = new Tape(appearance_);
    TransportBar* transport_ = new TransportBar(appearance_, player_, tape_, phrase("window"));
    QWidget* results_ = makeResults();
    Courier* courier_ = new Courier(appearance_, results_);

    JobRunner runner_;
};

} // namespace expound::ui
