#pragma once

#include "ui/kit/page/page.h"
#include "ui/kit/widgets/field.h"
#include "ui/kit/widgets/transport_bar.h"
#include "ui/pages/compare/race_view.h"
#include "ui/pages/compare/sweep_panel.h"

namespace expound::ui {

/// Which method is best for one exponent, and for a key size.
class ComparePage : public Page {
public:
    explicit ComparePage(Appearance& appearance);

    void takeExponent(const std::string& typed) override
    {
        exponent_->setText(QString::fromStdString(typed));
    }
    Scene scene() override;
    Player* player() override { return &player_; }
    bool isBusy() const override { return runner_.isBusy() || measurer_.isBusy() || sweep_->isBusy(); }

private:
    void load(const Scene& scene) override;
    void wake() override;
    void arrange() override;

    QLayout* makeForm();
    QPushButton* makeAddButton();
    QPushButton* makeMeasureButton();
    QPushButton* makeExamplesButton();
    int keyBits() const { return keyBits_->currentData().toInt(); }
    void add(const MethodSpec& method);
    void recompute();

    void openLane(int lane);

    Player player_;
    std::vector<MethodSpec> methods_;
    /// What the lanes show, which a wrong entry leaves as it was.
    std::vector<MethodSpec> shownMethods_;
    Integer shownExponent_;
    /// Where the next race opens.
    int openingStep_ = 0;

    QLineEdit* exponent_ = makeNumberEdit();
    QLineEdit* squareCost_ = makeNumberEdit(formula("1"));
    QComboBox* keyBits_ = makeChoice(phrase("Key bits"));
    QPushButton* asTable_ = makeSwitch(phrase("Sweep as table"));
    Card* raceCard_ = new Card(appearance_, phrase("One exponent, several methods"));
    RaceView* race_ = new RaceView(appearance_);
    FitText* verdict_ = new FitText(appearance_, plainText(phrase("Verdict")),
                                    {.ems = 1.05, .weight = QFont::Medium, .lines = 2, .leastWidthEms = 19});
    TransportBar* transport_ = new TransportBar(appearance_, player_, verdict_, phrase("finish"));
    SweepPanel* sweep_ = new SweepPanel(appearance_);

    JobRunner runner_;
    JobRunner measurer_;
};

} // namespace expound::ui
