#pragma once

#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/controls.h"
#include "ui/pages/explore/bucket_strip.h"
#include "ui/pages/explore/chain_strip.h"
#include "ui/pages/explore/digit_strip.h"
#include "ui/pages/explore/power_strip.h"

namespace expound::ui {

/// The problem with its result, and the exponent in the picture that fits the plan.
class ExponentCard : public Card {
    Q_OBJECT

public:
    /// While `powerSwitch` is down, the power trace is drawn too.
    ExponentCard(const Appearance& appearance, Player& player, QPushButton* powerSwitch);

    void present(const Stepper& stepper, Motion motion);
    /// Hides the result and the steps to come. It takes effect with the next position.
    void setFutureHidden(bool hidden);

signals:
    void bitClicked(int place);

private:
    void describe(const std::shared_ptr<const Trace>& trace);
    void seekTo(int place);

    Player& player_;
    std::shared_ptr<const Trace> trace_;
    FitText* statement_;
    QPushButton* watchCut_;
    DigitStrip* digits_;
    ChainStrip* chain_;
    BucketStrip* buckets_;
    PowerStrip* power_;
    bool isFutureHidden_ = false;
};

} // namespace expound::ui
