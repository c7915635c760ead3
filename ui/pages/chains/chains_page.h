#pragma once

#include "ui/kit/page/page.h"
#include "ui/kit/plots/figure_card.h"
#include "ui/kit/state/job_runner.h"
#include "ui/pages/chains/power_tree_view.h"
#include "ui/pages/chains/practice_card.h"

namespace expound::ui {

/// How short an addition chain can get.
class ChainsPage : public Page {
public:
    explicit ChainsPage(Appearance& appearance);

    Scene scene() override;

    void takeExponent(const std::string& typed) override
    {
        exponent_->setText(QString::fromStdString(typed));
    }
    void start() override { search(Effort::Full); }
    bool isBusy() const override { return runner_.isBusy(); }

private:
    enum class Effort { Glance, Full };

    void load(const Scene& scene) override;
    void wake() override { search(Effort::Glance); }
    void arrange() override;

    QLayout* makeForm();
    void search(Effort effort);
    void receive(const std::shared_ptr<const ChainSurvey>& survey, const std::vector<int>& treePath);
    void showChain();
    const AdditionChain* shownChain() const;
    void explore(const std::vector<Integer>& elements);

    std::shared_ptr<const ChainSurvey> survey_;
    /// A scene's chain, which stands in for the search's best while it is shorter.
    std::vector<Integer> given_;

    QLineEdit* exponent_ = makeNumberEdit();
    QComboBox* strategy_ = makeChoice(phrase("Strategy"));
    QLineEdit* seconds_ = makeNumberEdit(formula("5"));
    QPushButton* build_ = makeSwitch(phrase("Build it yourself"));
    QWidget* foot_ = nullptr;
    Card* chainCard_ = new Card(appearance_, phrase("The chain"));
    ChainGraph* graph_ = new ChainGraph(appearance_, phrase("The chain's graph"));
    FitText* summary_ =
        new FitText(appearance_, plainText(phrase("Summary")), {.ems = 1.25, .weight = QFont::DemiBold});
    PracticeCard* practice_ = new PracticeCard(appearance_);
    FigureCard* lengths_ = new FigureCard(appearance_, phrase("Lengths"), {32, 18}, 1);
    Card* treeCard_ = new Card(appearance_, phrase("The power tree"));
    PowerTreeView* tree_ = new PowerTreeView(appearance_);
    FitText* treeCaption_ =
        new FitText(appearance_, plainText(phrase("The tree's path")), {.ems = 0.95, .lines = 2});

    JobRunner runner_;
};

} // namespace expound::ui
