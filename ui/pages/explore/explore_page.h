#pragma once

#include "ui/kit/page/page.h"
#include "ui/kit/widgets/transport_bar.h"
#include "ui/pages/explore/algorithm_card.h"
#include "ui/pages/explore/cost_view.h"
#include "ui/pages/explore/courier.h"
#include "ui/pages/explore/exponent_card.h"
#include "ui/pages/explore/predict_card.h"
#include "ui/pages/explore/problem_form.h"
#include "ui/pages/explore/register_list.h"
#include "ui/pages/explore/step_card.h"
#include "ui/pages/explore/steps_card.h"
#include "ui/pages/explore/tape.h"

namespace expound::ui {

/// One exponentiation, an operation at a time.
class ExplorePage : public Page {
public:
    explicit ExplorePage(Appearance& appearance);

    Scene scene() override;
    Player* player() override { return &player_; }
    bool isBusy() const override { return runner_.isBusy(); }

private:
    void load(const Scene& scene) override;
    void arrange() override;

    QWidget* makeResults();
    void recompute();
    void showSolution(const Solution& solution);
    void showError(const InputError& error);
    void showPosition(int position, Motion motion);
    Text status() const;
    void carryEntry(Motion motion);
    void flipBit(int place);
    void addOpenUpButton();
    void openUp(bool showsReduction);
    std::optional<PredictionKind> prediction() const;
    int firstQuestion() const;
    void followPrediction();
    void drawProblem();

    Player player_;
    RegisterModel registers_;
    std::optional<Stepper> stepper_;
    /// Where the next solution opens.
    int openingStep_ = 0;
    std::optional<Solution> solution_;
    QPushButton* openUp_ = makeButton(phrase("Open up"), Look::Small);
    /// The exponent in the form, if a flip put it there and it is still being solved.
    std::optional<Integer> flipped_;

    ProblemForm* form_ = new ProblemForm(appearance_);
    ExponentCard* exponent_ = new ExponentCard(appearance_, player_);
    StepCard* step_ = new StepCard(appearance_);
    AlgorithmCard* algorithm_ = new AlgorithmCard(appearance_);
    Card* registerCard_ = new Card(appearance_, phrase("Registers"));
    RegisterList* registerList_ = new RegisterList(appearance_, registers_);
    Card* costCard_ = new Card(appearance_, phrase("Cost"));
    CostView* cost_ = new CostView(appearance_);
    PredictCard* predictCard_ = new PredictCard(appearance_, player_);
    QPushButton* predict_ = makeSwitch(phrase("Predict"), Look::Small);
    QPushButton* showAll_ = makeSwitch(phrase("All steps"));
    QWidget* details_ = nullptr;

    StepsCard* allSteps_ = new StepsCard(appearance_, player_);
    Tape* tape_ = new Tape(appearance_);
    TransportBar* transport_ = new TransportBar(appearance_, player_, tape_, phrase("window"));
    QWidget* results_ = makeResults();
    Courier* courier_ = new Courier(appearance_, results_);

    JobRunner runner_;
};

} // namespace expound::ui
