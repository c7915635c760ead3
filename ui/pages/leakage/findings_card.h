#pragma once

#include "engine/labs/leakage/outcome.h"
#include "ui/kit/widgets/card.h"

namespace expound::ui {

class BitComparison;

/// What the analysis recovered, beside the true key, and why.
class FindingsCard : public Card {
public:
    explicit FindingsCard(const Appearance& appearance);

    void present(const Outcome& outcome);
    /// While the student reads the trace.
    void presentHidden(const Analysis& analysis);

private:
    FitText* idea_;
    FitText* headline_;
    BitComparison* bits_;
    FitText* result_;
    FitText* explanation_;
};

} // namespace expound::ui
