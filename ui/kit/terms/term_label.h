#pragma once

#include "ui/kit/state/appearance.h"

#include <QLabel>

namespace expound::ui {

class TermMarks;

/// A label of one line of plain text, whose terms explain themselves.
class TermLabel : public QLabel {
public:
    /// `styleName` names a rule of the style sheet.
    TermLabel(const Appearance& appearance, const char* styleName);

private:
    void paintEvent(QPaintEvent* event) override;

    TermMarks* terms_;
};

} // namespace expound::ui
