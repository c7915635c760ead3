#pragma once

#include "engine/labs/rsa/notation.h"
#include "ui/kit/state/qt_text.h"

namespace expound::ui {

/// A tool tip with the number in every notation.
inline QString numberTip(const Integer& number)
{
    constexpr int room = 60;
    return toolTipText(phrase("Decimal: %1", inNotation(number, NumberNotation::Decimal, room))) +
           toolTipText(phrase("Hexadecimal: %1", inNotation(number, NumberNotation::Hexadecimal, room))) +
           toolTipText(phrase("As text: %1", inNotation(number, NumberNotation::Text, room))) +
           toolTipText(phrase("Click to copy, with every digit"));
}

} // namespace expound::ui
