#pragma once

#include "engine/power/core/text.h"
#include "ui/kit/widgets/themed_widget.h"

namespace expound::ui {

/// Numbered lines of pseudocode, some of them marked.
class PseudocodeView : public ThemedWidget {
public:
    explicit PseudocodeView(const Appearance& appearance);

    /// `current` has the strong mark, and `alsoRun` a faint one.
    void present(std::vector<const Line*> lines, const Line* current, QColor Theme::* color,
                 std::vector<const Line*> alsoRun = {});

private:
    void paintEvent(QPaintEvent* event) override;

    std::vector<const Line*> lines_;
    const Line* current_ = nullptr;
    QColor Theme::* color_ = &Theme::table;
    std::vector<const Line*> alsoRun_;
};

} // namespace expound::ui
