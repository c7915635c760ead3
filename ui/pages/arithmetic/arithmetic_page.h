#pragma once

#include "ui/kit/page/page.h"
#include "ui/kit/state/job_runner.h"
#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/pseudocode_view.h"
#include "ui/kit/widgets/transport_bar.h"
#include "ui/pages/arithmetic/base_grid.h"
#include "ui/pages/arithmetic/sheet_view.h"
#include "ui/pages/arithmetic/walk_form.h"

namespace expound::ui {

/// The arithmetic and number theory under an exponentiation, a step at a time.
class ArithmeticPage : public Page {
    Q_OBJECT

public:
    explicit ArithmeticPage(Appearance& appearance);

    /// Shows a button that leads back, until another scene opens.
    void offerWayBack() { backField_->show(); }

    Scene scene() override { return {.view = form_->view(), .step = player_.position()}; }
    Player* player() override { return &player_; }
    bool isBusy() const override { return runner_.isBusy(); }

signals:
    void backRequested();

private:
    void load(const Scene& scene) override;
    void arrange() override;

    void recompute();
    void present(const std::shared_ptr<const Walkthrough>& walk, const std::vector<int>& passed);
    void showStep(int step);

    Player player_;
    std::shared_ptr<const Walkthrough> walk_;
    int openingStep_ = 0;

    QPushButton* back_ = makeButton(phrase("← Back"));
    Field* backField_ = new Field(appearance_, {}, back_);
    WalkForm* form_ = new WalkForm(appearance_, backField_);

    Card* sheetCard_ = new Card(appearance_, phrase("Sheet"));
    SheetView* sheet_ = new SheetView(appearance_);
    FitText* why_ = new FitText(appearance_, plainText(phrase("Why")),
                                {.ems = 1.35, .weight = QFont::Medium, .lines = 2});
    Card* codeCard_ = new Card(appearance_, phrase("Algorithm"));
    QWidget* side_ = nullptr;
    PseudocodeView* code_ = new PseudocodeView(appearance_);
    Card* gridCard_ = new Card(appearance_, phrase("Which bases pass"));
    BaseGrid* grid_ = new BaseGrid(appearance_);
    FitText* result_ = new FitText(appearance_, plainText(phrase("Result")),
                                   {.ems = 1.15, .weight = QFont::DemiBold, .lines = 2, .leastWidthEms = 19});
    TransportBar* transport_ = new TransportBar(appearance_, player_, result_, phrase("row"));

    JobRunner runner_;
};

} // namespace expound::ui
