#pragma once

#include "engine/power/core/text.h"
#include "ui/kit/widgets/themed_widget.h"

namespace expound::ui {

class TermMarks;

/// A label for a Text. It shrinks its type rather than change size, so that nothing around it jumps.
class FitText : public ThemedWidget {
public:
    struct Style {
        double ems = 1;
        QFont::Weight weight = QFont::Normal;
        Face face = Face::Text;
        QColor Theme::* color = &Theme::ink;
        Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignVCenter;
        int lines = 1;
        double leastWidthEms = 4;
    };

    FitText(const Appearance& appearance, const QString& name, Style style);

    void setText(const Text& text);
    void setLeastWidthEms(double ems);
    /// A click, or Enter, then copies what `whole` gives. Null turns that off.
    void setCopied(std::function<Text()> whole);

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void copy();
    void chooseLines();

    Style style_;
    TermMarks* terms_;
    /// More than the style has, for a long text on a phone.
    int lines_ = style_.lines;
    Text text_;
    std::function<Text()> whole_;
};

} // namespace expound::ui
