#pragma once

#include "engine/labs/leakage/read_trace.h"
#include "engine/teaching/pages/leakage_view.h"
#include "ui/kit/page/form.h"
#include "ui/kit/plots/plot.h"
#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/field.h"

#include <QCheckBox>

namespace expound::ui {

/// One power trace, or two methods' on the same key. The student can also read it unaided.
class TraceCard : public Card {
public:
    TraceCard(const Appearance& appearance, Form& form);

    /// `second` may be null.
    void present(std::shared_ptr<const ReadTrace> first, std::shared_ptr<const ReadTrace> second);
    /// The next trace starts unmarked and from its beginning, even if it is the same.
    void forgetRun() { first_.reset(); }

private:
    void bindControls(Form& form);
    void showSecondMethod();
    QWidget* makeReadingRow();
    void redraw();
    Text note() const;
    void markBurstAt(double sample);
    void check();

    const LeakageView& view_;
    std::shared_ptr<const ReadTrace> first_;
    std::shared_ptr<const ReadTrace> second_;
    std::map<int, Action> marks_;

    QCheckBox* labels_ = new QCheckBox;
    QComboBox* secondChoice_ = makeChoice(phrase("Second method"));
    QPushButton* readYourself_ = makeSwitch(phrase("Read it yourself"), Look::Small);
    Plot* upper_ = new Plot(appearance(), phrase("Power trace"), {40, 7.5});
    Plot* lower_ = new Plot(appearance(), phrase("Second power trace"), {40, 7.5});
    FitText* note_ = new FitText(appearance(), plainText(phrase("How to read the trace")), {.lines = 2});
    QLineEdit* typed_ = makeNumberEdit(phrase("the key's bits"));
    FitText* feedback_ = new FitText(appearance(), plainText(phrase("Feedback")),
                                     {.weight = QFont::Medium, .lines = 2, .leastWidthEms = 22});
    QWidget* readingRow_ = makeReadingRow();
};

} // namespace expound::ui
