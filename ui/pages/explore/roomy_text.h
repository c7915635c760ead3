#pragma once

#include "ui/kit/widgets/fit_text.h"

namespace expound::ui {

/// A FitText that asks for the room that its text needs: the width of one line, or if its style has several,
/// the height of a paragraph. Room can be kept for texts to come, so that nothing jumps from step to step.
class RoomyText : public FitText {
public:
    RoomyText(const Appearance& appearance, const Text& name, Style style);

    void present(const Text& text);
    /// For the longest of them, in place of any that room was kept for.
    void keepRoomFor(const std::vector<Text>& texts);

    int heightForWidth(int width) const override;

private:
    struct Sample {
        Text text;
        qsizetype length = 0;
    };

    QFont typeface() const { return appearance().font(look_.ems, look_.weight, look_.face); }
    bool isParagraph() const { return look_.lines > 1; }
    double widthEms() const;
    void makeRoomFor(const Sample& sample);

    Style look_;
    Sample kept_;
    /// The one that is kept room for, or the present text if that is longer.
    Sample longest_;
};

} // namespace expound::ui
